"""Error codes about players, their tokens, and sign-in through providers."""

from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "not_authenticated": Sentence(401, "Sign in first: send Authorization: Bearer <token>."),
    "invalid_token": Sentence(401, "This token is not valid. Sign in again."),
    "token_expired": Sentence(401, "This token has expired. Sign in again."),
    "invalid_credentials": Sentence(401, "The username or the password is wrong."),
    "managed_account": Sentence(403, "Ask your parent or teacher to do this."),
    "out_of_scope": Sentence(403, "This cannot be done with a school’s key, or from a pupil’s home device."),
    "account_required": Sentence(403, "This needs an account, with a username and a password."),
    "confirmation_required": Sentence(403, "Confirm that it is you, then try again."),
    "no_address": Sentence(409, "This account has no address to which such a code can be sent."),
    "no_mail_server": Sentence(409, "This server sends no e-mail. Ask whoever runs it for help."),
    "too_many_children": Sentence(409, "An account can have {limit} children."),
    "username_taken": Sentence(409, "Someone already has this username."),
    "invalid_id_token": Sentence(
        401, "The provider’s ID token was refused because of its “{part}”. Sign in with the provider again."
    ),
    "invalid_nonce": Sentence(
        401, "This sign-in took too long, has already been used, or did not begin here. Start again."
    ),
    "identity_not_linked": Sentence(403, "That {name} account is not linked to this account."),
    "unknown_identity": Sentence(404, "No account here is linked to that {name} account."),
    "identity_taken": Sentence(409, "That {name} account already opens another account here."),
    "provider_linked": Sentence(409, "Another {name} account is linked. Unlink it first."),
    "last_sign_in_method": Sentence(
        409, "This is your only way to sign in. First set a password, or link another provider."
    ),
    "provider_unavailable": Sentence(
        503, "Sign-in with {name} is not working just now. Try again in {retry_after}."
    ),
}

FIELD_ERRORS = {
    "invalid_username": Sentence(400, "Use only letters, digits and @ . + - _"),
    "invalid_email": Sentence(400, "This is not an e-mail address."),
    "common_password": Sentence(400, "Many people use this password. Choose one that is harder to guess."),
    "not_a_guest": Sentence(400, "This is not a guest's token."),
    "wrong_code": Sentence(400, "This code is wrong, used or too old."),
    "wrong_password": Sentence(400, "This is not your present password."),
    "unknown_provider": Sentence(400, "This server has no such provider. GET /server lists them."),
    "invalid_url": Sentence(400, "This must be an http or https address."),
}
