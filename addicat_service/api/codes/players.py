"""Error codes about players and their tokens."""

from addicat_service.api.codes.sentence import Sentence

PROBLEMS = {
    "not_authenticated": Sentence(401, "Sign in first: send Authorization: Bearer <token>."),
    "invalid_token": Sentence(401, "This token is not valid. Sign in again."),
    "token_expired": Sentence(401, "This token has expired. Sign in again."),
    "invalid_credentials": Sentence(401, "The username or the password is wrong."),
    "managed_account": Sentence(403, "Ask your parent or teacher to do this."),
    "account_required": Sentence(403, "This needs an account, with a username and a password."),
    "confirmation_required": Sentence(403, "Confirm that it is you, then try again."),
    "no_address": Sentence(409, "This account has no address to which such a code can be sent."),
    "no_mail_server": Sentence(409, "This server sends no e-mail. Ask whoever runs it for help."),
    "too_many_children": Sentence(409, "An account can have {limit} children."),
    "username_taken": Sentence(409, "Someone already has this username."),
}

FIELD_ERRORS = {
    "invalid_username": Sentence(400, "Use only letters, digits and @ . + - _"),
    "invalid_email": Sentence(400, "This is not an e-mail address."),
    "common_password": Sentence(400, "Many people use this password. Choose one that is harder to guess."),
    "not_a_guest": Sentence(400, "This is not a guest's token."),
    "wrong_code": Sentence(400, "This code is wrong, used or too old."),
    "wrong_password": Sentence(400, "This is not your present password."),
}
