openapi: 3.0.3
info:
  title: Addi Cat's
  version: '1'
  license:
    name: MIT
  description: |
    A back end for the three games of Addi Cat's: Memory, Beggar-my-neighbour (`war`) and the quick game.

    1. `POST /api/v1/players` with `{}` gives a token. Send it as `Authorization: Bearer <token>`.
    2. `POST /api/v1/games` with `{"kind": "memory"}` starts a game.
    3. Post any entry of its `legal_moves`, unchanged, to `/api/v1/games/{game_id}/moves`, until it is `finished`.

    In a reply, a field that does not apply is absent, and new fields and values may be added. In a request, null
    means absent, an empty string clears text, and an unknown field is an error. Seats, positions and piles count
    from 0. Every error is a problem document with a stable `code`, and a `detail` in the language of
    `Accept-Language`.
paths:
  /api/v1/games/{game_id}/moves:
    post:
      operationId: playMove
      description: |-
        Plays a move, and returns the game with the events that the move led to.

        A move counts once, so it is always safe to send again. Bots reply in the same request.

        A repeat, however late, gets the events that the move first gave and the game as it is now.
        A refusal changes nothing. A 200 is sent only once the move is stored.

        A wrong call is a 200. A player's first try at a call is stored with it, as evidence of progress.

        It is within the scope `home`.
      summary: Play a move
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameUpdate'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `not_your_seat`: That seat is not yours.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `game_not_started`: This game has not started.
            * `game_over`: This game is over.
            * `stale_turn`: That move is for another turn.
            * `not_your_turn`: It is not your turn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: |-
            * `card_not_face_down`: That card is not face down.
            * `no_such_position`: There is no card in that place.
            * `card_not_in_hand`: That card is not in your hand.
            * `no_such_pile`: There is no such pile.
            * `not_adjacent`: Your card must be one more or one less than the pile.
            * `wrong_move_type`: This turn needs another type of move: ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/resign:
    post:
      operationId: resignGame
      description: |-
        Resigns the caller's seat, which ranks last while the others play on. It is safe to send again.

        In a waiting game the seat is open again, but if the creator leaves, the game is abandoned.

        It is within the scope `home`.
      summary: Leave a game
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Resignation'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `not_your_seat`: That seat is not yours.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `game_over`: This game is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/stop:
    post:
      operationId: stopGame
      description: |-
        Ends the game by its present score, unranked.

        It is for its pupils' teacher, or a caller who holds every human seat. A caller with `can_stop`
        abandons the game instead, so that nobody wins or loses.

        It is within the scope `home`.
      summary: Stop a game
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Play
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `cannot_stop`: Other people are playing this game, so you cannot stop it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `game_not_started`: This game has not started.
            * `game_over`: This game is over.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/events:
    get:
      operationId: listEvents
      description: |-
        Returns the game, and its events after a given one. Every viewer gets the same events.

        With `wait`, the reply comes as soon as there is an event, or with none once the time is up.
        A game that is over answers at once.

        It is within the scope `read` and `home`.
      summary: Get a game's events, or wait for the next
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The highest `seq` that the client has without a gap.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 200
        description: The most events to give.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: Seconds to wait, if there is no event yet.
      tags:
      - Play
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameUpdate'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_waiting`: You can have … requests waiting at once.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/stream:
    get:
      operationId: streamEvents
      description: |-
        Streams a game's events as they happen.

        Each message's `data` is `{game, events}`, as from `listEvents`, and its `id` is its last `seq`.

        The stream closes after `game_ended`. If it closes sooner, reconnect with `Last-Event-ID`.

        It is within the scope `read` and `home`.
      summary: Follow a game as server-sent events
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The highest `seq` that the client has without a gap.
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        description: The `id` of the last message received. It takes the place of
          `after`.
      tags:
      - Play
      security:
      - token: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: Each message's data is a `GameUpdate`.
        '204':
          description: 'The game is over and the client has every event: do not reconnect.'
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_waiting`: You can have … requests waiting at once.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/practices:
    get:
      operationId: listPractices
      description: |-
        Lists a player's practices, newest first. To resume one on any device, ask for `status=playing`.

        It is within the scope `read` and `home`.
      summary: List practices
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: status
        schema:
          enum:
          - playing
          - finished
          type: string
          minLength: 1
        description: Only practices with this status.
      - in: query
        name: player_id
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: One of the caller's children or pupils. By default the caller.
      tags:
      - Practice
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PracticePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: startPractice
      description: |-
        Starts a practice, whose questions the server chooses from all the player's answers so far.

        It is within the scope `home`.
      summary: Start a practice
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Practice
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPractice'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Practice'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '409':
          description: |-
            * `too_many_practices`: You can start … practices a day. Finish one that you started.
            * `nothing_missed`: You missed no sum in that game.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/practices/{practice_id}:
    get:
      operationId: getPractice
      description: |-
        Returns a practice to its player, their parent, or staff who may see their progress.

        It is within the scope `read` and `home`.
      summary: Get a practice
      parameters:
      - in: path
        name: practice_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The practice's id.
      tags:
      - Practice
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Practice'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/practices/{practice_id}/answers:
    post:
      operationId: answerPractice
      description: |-
        Marks a try at the pending question. A try counts once, so it is safe to send again.

        After a first miss the question comes back with a hint. After the second try, right or wrong, the next
        question is there. Only first tries at additions are evidence.

        An offline practice takes its questions in any order, each at the time when it was answered.

        It is within the scope `home`.
      summary: Answer a practice's question
      parameters:
      - in: path
        name: practice_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The practice's id.
      tags:
      - Practice
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PracticeTry'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PracticeVerdict'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `not_your_practice`: Only its own player can answer a practice.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `not_asked`: That question is not being asked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          description: |-
            * `too_many_answers`: A player can send … offline answers a day. None was stored: send them in ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/inbox:
    get:
      operationId: getInbox
      description: |-
        Returns the caller's waiting turns, invitations and assignments.

        With the present `version` and `wait`, the reply comes as soon as there is another version.

        It is within the scope `home`.
      summary: Get my inbox, or wait for it to change
      parameters:
      - in: query
        name: version
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: The `version` that the client has.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: Seconds to wait for a change, if `version` is still the current
          one.
      tags:
      - Inbox
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '409':
          description: '* `too_many_waiting`: You can have … requests waiting at once.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/inbox/stream:
    get:
      operationId: streamInbox
      description: |-
        Sends the inbox at once, and then on each change. A message's `id` is its `version`.

        It is within the scope `home`.
      summary: Follow my inbox as server-sent events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: The `id` of the last message received. That version is not sent
          again.
      tags:
      - Inbox
      security:
      - token: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: Each message's data is an `Inbox`.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '409':
          description: '* `too_many_waiting`: You can have … requests waiting at once.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players:
    post:
      operationId: signUp
      description: |-
        Makes a guest from `{}`, or an account from a username and a password, and returns a token.

        A guest has no other way to sign in than that token.

        For an hour, an account's sign-up is safe to send again: it gives the same player and a new token.
        A repeat with another password counts as a failed sign-in.
      summary: Sign up
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '409':
          description: '* `username_taken`: Someone already has this username.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tokens/current:
    delete:
      operationId: signOut
      description: |-
        Revokes the token that the request is sent with.

        It is within the scope `home`.
      summary: Sign out
      tags:
      - Players
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tokens:
    get:
      operationId: listTokens
      description: Lists the caller's tokens, their children's and their linked pupils'
        at home, newest first.
      summary: List my signed-in devices
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DevicePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: signIn
      description: Gives an account a new token. Its other tokens go on working.
      summary: Sign in
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          description: '* `invalid_credentials`: The username or the password is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: signOutOthers
      description: Revokes the caller's other tokens, and the children's except those
        that this token issued.
      summary: Sign out my other devices
      tags:
      - Players
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tokens/{token_id}:
    delete:
      operationId: signOutDevice
      description: Revokes a token of the caller or of one of their children, and
        the children's that it issued.
      summary: Sign out one device
      parameters:
      - in: path
        name: token_id
        schema:
          type: string
          pattern: ^[0-9a-f]{24}$
        required: true
        description: The token's id.
      tags:
      - Players
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tokens/oidc/nonces:
    post:
      operationId: createNonce
      description: Issues a nonce, which works once within 30 minutes to sign in,
        link an identity or confirm.
      summary: Get a nonce for a provider's sign-in
      tags:
      - Players
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Nonce'
          description: Created.
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tokens/oidc:
    post:
      operationId: signInWithProvider
      description: |-
        Signs in to the identity's account, or makes one. After a lost reply, begin with a new nonce.

        A guest whose token comes with the request becomes the new account, with their history. A known
        identity leaves the guest as they are. A child's or a pupil's token is refused.
      summary: Sign in with a provider
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProviderSignIn'
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProviderSession'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          description: |-
            * `invalid_id_token`: The provider’s ID token was refused because of its “…”. Sign in with the provider again.
            * `invalid_nonce`: This sign-in took too long, has already been used, or did not begin here. Start again.
            * `not_authenticated`: Sign in first: send Authorization: Bearer &lt;token>.
            * `invalid_token`: This token is not valid. Sign in again.
            * `token_expired`: This token has expired. Sign in again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            * `managed_account`: Ask your parent or teacher to do this.
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '* `unknown_identity`: No account here is linked to that …
            account.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          description: |-
            * `provider_unavailable`: Sign-in with … is not working just now. Try again in ….
            * `unavailable`: The service cannot answer just now. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tokens/oidc/flows:
    post:
      operationId: beginCodeFlow
      description: |-
        Returns the provider's address to send a browser to, for web pages that have no provider's SDK.

        The flow uses PKCE, and the server's own client id.
      summary: Begin a provider's code flow
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCodeFlow'
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CodeFlow'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: '* `confirmation_required`: Confirm that it is you, then try
            again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          description: |-
            * `provider_unavailable`: Sign-in with … is not working just now. Try again in ….
            * `unavailable`: The service cannot answer just now. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/tokens/oidc/codes:
    post:
      operationId: finishCodeFlow
      description: |-
        Gets an ID token from the provider for a code, using the server's client secret.

        A provider takes a code once, so after a lost reply, begin a new flow.
      summary: Trade a provider's code for an ID token
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CodeExchange'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdToken'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          description: |-
            * `invalid_id_token`: The provider’s ID token was refused because of its “…”. Sign in with the provider again.
            * `invalid_nonce`: This sign-in took too long, has already been used, or did not begin here. Start again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          description: |-
            * `provider_unavailable`: Sign-in with … is not working just now. Try again in ….
            * `unavailable`: The service cannot answer just now. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/identities:
    get:
      operationId: listIdentities
      description: Lists the providers' accounts with which the caller can sign in.
      summary: List my identities
      tags:
      - Players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdentityList'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/identities/{provider}:
    put:
      operationId: linkIdentity
      description: |-
        Links a provider's account to the caller's, so that it can sign them in.

        It needs `POST /me/confirm` first, and without that leaves the nonce unused. A repeat changes nothing.
      summary: Link an identity
      parameters:
      - in: path
        name: provider
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The provider.
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewIdentity'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Identity'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          description: |-
            * `not_authenticated`: Sign in first: send Authorization: Bearer &lt;token>.
            * `invalid_token`: This token is not valid. Sign in again.
            * `token_expired`: This token has expired. Sign in again.
            * `invalid_id_token`: The provider’s ID token was refused because of its “…”. Sign in with the provider again.
            * `invalid_nonce`: This sign-in took too long, has already been used, or did not begin here. Start again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `identity_taken`: That … account already opens another account here.
            * `provider_linked`: Another … account is linked. Unlink it first.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          description: |-
            * `provider_unavailable`: Sign-in with … is not working just now. Try again in ….
            * `unavailable`: The service cannot answer just now. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
    delete:
      operationId: unlinkIdentity
      description: |-
        Unlinks a provider's account from the caller's. Devices stay signed in.

        It needs `POST /me/confirm` first, and another way to sign in must remain.
      summary: Unlink an identity
      parameters:
      - in: path
        name: provider
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The provider.
      tags:
      - Players
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `last_sign_in_method`: This is your only way to sign in.
            First set a password, or link another provider.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/server:
    get:
      operationId: getServer
      description: Returns the server's version, features and sign-in providers. It
        needs no token.
      summary: Describe this server
      tags:
      - Players
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Server'
          description: Done.
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/password-resets:
    post:
      operationId: requestPasswordReset
      description: |-
        Mails a code that lasts an hour, if the account has a verified address and the server sends mail.

        The reply is the same either way.
      summary: Ask for a reset code
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPasswordReset'
      responses:
        '202':
          description: Accepted.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/password-resets/confirm:
    post:
      operationId: confirmPasswordReset
      description: |-
        Sets the new password, signs the account in here, and signs it out everywhere else.

        It also unlinks the account's identities, ends its invitations, keys, home codes and links to
        pupils, and turns protection on.
      summary: Set a password with a reset code
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPassword'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me:
    get:
      operationId: getMe
      description: |-
        Returns the caller's profile. An app that starts up can go straight to its `current_game_id`.

        It is within the scope `home`.
      summary: Get my profile
      tags:
      - Players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateMe
      description: Changes the caller's profile. Fields that are left out stay as
        they are.
      summary: Change my profile
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `account_required`: This needs an account, with a username and a password.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: eraseMe
      description: |-
        Resigns unfinished games, and erases the caller and their children for good.

        Opponents keep their games and replays, in which the seat has a new alias and no id.
      summary: Erase me
      tags:
      - Players
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '* `last_admin`: A school needs an admin. Make someone else
            one first, or erase the school.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/credentials:
    put:
      operationId: setCredentials
      description: |-
        Makes a guest an account, or changes an account's password.

        A guest keeps their history, and may safely repeat the request. Other devices are signed out, as by
        `DELETE /tokens`. An account that has no password yet needs `POST /me/confirm` first.
      summary: Set my username and password
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CredentialsChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '* `username_taken`: Someone already has this username.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/email/code:
    post:
      operationId: sendEmailCode
      description: |-
        Mails a code for `POST /me/email/verify`, which works within an hour.

        An address that was stored without a password or a confirmation needs `POST /me/confirm` first.
      summary: Mail a code to verify my address
      tags:
      - Players
      security:
      - token: []
      responses:
        '202':
          description: Accepted.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            * `no_address`: This account has no address to which such a code can be sent.
            * `no_mail_server`: This server sends no e-mail. Ask whoever runs it for help.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/email/verify:
    post:
      operationId: verifyEmail
      description: Verifies the account's address, so that reset codes can go to it.
        It is safe to send again.
      summary: Verify my address
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailCode'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/confirm:
    post:
      operationId: confirmMe
      description: Confirms this token alone, for five minutes. Then repeat what got
        `confirmation_required`.
      summary: Confirm that it is me
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnerProof'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Confirmation'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          description: |-
            * `not_authenticated`: Sign in first: send Authorization: Bearer &lt;token>.
            * `invalid_token`: This token is not valid. Sign in again.
            * `token_expired`: This token has expired. Sign in again.
            * `invalid_id_token`: The provider’s ID token was refused because of its “…”. Sign in with the provider again.
            * `invalid_nonce`: This sign-in took too long, has already been used, or did not begin here. Start again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
            * `identity_not_linked`: That … account is not linked to this account.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          description: |-
            * `provider_unavailable`: Sign-in with … is not working just now. Try again in ….
            * `unavailable`: The service cannot answer just now. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/me/confirm/code:
    post:
      operationId: sendConfirmationCode
      description: |-
        Mails a code for `POST /me/confirm` to the address of each identity that has `email_verified`.

        It works once, within an hour. It is for providers such as Google, whose ID tokens cannot confirm.
      summary: Mail a code to confirm that it is me
      tags:
      - Players
      security:
      - token: []
      responses:
        '202':
          description: Accepted.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            * `no_address`: This account has no address to which such a code can be sent.
            * `no_mail_server`: This server sends no e-mail. Ask whoever runs it for help.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/export:
    get:
      operationId: exportMe
      description: Returns everything stored about the caller, as one JSON file.
      summary: Export my data
      tags:
      - Players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/export:
    get:
      operationId: exportChild
      description: Returns everything stored about the child, as one JSON file.
      summary: Export a child's data
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/export:
    get:
      operationId: exportPupil
      description: Returns everything stored about the pupil, as one JSON file. It
        goes in the audit log.
      summary: Export a pupil's data
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/export:
    get:
      operationId: exportSchool
      description: |-
        Returns all that is stored about the school and its pupils, as one JSON file.

        It goes in the audit log.
      summary: Export a school's data
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolExport'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children:
    get:
      operationId: listChildren
      description: Lists the caller's children, in the order in which they were added.
      summary: List my children
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Children
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProfilePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: addChild
      description: |-
        Adds a child to the caller's account, or makes a guest their child.

        A child has no credentials, can type no text, and can play with the parent's decks.
      summary: Add a child
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Children
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChildDetails'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `too_many_children`: An account can have … children.
            * `too_many_decks`: You can keep … decks. Delete one first.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}:
    get:
      operationId: getChild
      description: Returns the child's profile.
      summary: Get a child
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateChild
      description: Changes the child's profile. Fields that are left out stay as they
        are.
      summary: Change a child
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChildDetails'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: eraseChild
      description: Resigns the child's games and erases their records for good.
      summary: Erase a child
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/history:
    post:
      operationId: addChildHistory
      description: |-
        Gives the child a guest's games, answers, practices, awards, standings and blocks.

        The guest's token becomes the child's, and their decks the parent's. A repeat changes nothing.
      summary: Add a guest's history to a child
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestHistory'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_decks`: You can keep … decks. Delete one first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/tokens:
    post:
      operationId: signInChild
      description: |-
        Issues a token, to be given to the device that the child plays on.

        A child keeps 100 tokens: the 50 newest, and of the rest the 50 last used.
      summary: Get a token for a child
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChildDevice'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: signOutChild
      description: Signs the child out on every device.
      summary: Revoke a child's tokens
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/stats:
    get:
      operationId: getChildStats
      description: Returns a child's totals, as their own `/me/stats` does.
      summary: Get a child's totals
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      tags:
      - Children
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStats'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/games:
    get:
      operationId: listChildGames
      description: |-
        Lists a child's games, newest first, as someone beside the table sees them.

        The parent can open each game, and its replay, by its id.
      summary: List a child's games
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - abandoned
          type: string
          minLength: 1
        description: Only games with this status.
      - in: query
        name: statuses
        schema:
          type: array
          items:
            enum:
            - waiting
            - playing
            - finished
            - abandoned
            type: string
          maxItems: 4
          minItems: 1
        description: Only games with one of these.
      - in: query
        name: ended_after
        schema:
          type: string
          format: date-time
        description: Only games that ended after this moment.
      - in: query
        name: kind
        schema:
          enum:
          - memory
          - war
          - quick
          type: string
          minLength: 1
        description: Only games of this kind.
      - in: query
        name: invited
        schema:
          type: boolean
        description: 'Instead of the child''s own: the games that invite them.'
      tags:
      - Children
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/blocks:
    get:
      operationId: listBlocks
      description: Lists the players whom the caller has blocked, newest first. A
        pupil is refused.
      summary: List my blocks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Safety
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/blocks/{player_id}:
    put:
      operationId: blockPlayer
      description: |-
        Keeps two families from being matched, invited or seated by a code. The other is not told.

        Their begun games are abandoned, but an account or a guest resigns a ranked game of their own.
        A player can have 500 blocks. It is safe to send again.
      summary: Block a player
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The player's id.
      tags:
      - Safety
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Block'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `own_family`: You cannot block or report yourself, or someone in your family.
            * `too_many_blocks`: A player can block … others.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: unblockPlayer
      description: Removes the caller's block on a player, and is safe to send again.
        A child must ask a parent.
      summary: Remove a block
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The player's id.
      tags:
      - Safety
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/blocks:
    get:
      operationId: listChildBlocks
      description: Lists a child's blocks, newest first, whether the child or the
        parent made them.
      summary: List a child's blocks
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Safety
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/blocks/{player_id}:
    put:
      operationId: blockForChild
      description: Blocks a player in the child's name. It ends games as the parent's
        own block would.
      summary: Block a player for a child
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The player's id.
      tags:
      - Safety
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Block'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `own_family`: You cannot block or report yourself, or someone in your family.
            * `too_many_blocks`: A player can block … others.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: unblockForChild
      description: Removes a child's block on a player. It is safe to send again.
      summary: Remove a child's block
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The player's id.
      tags:
      - Safety
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/reports:
    post:
      operationId: reportPlayer
      description: |-
        Reports a player to the operator.

        The operator sees the name as the caller did. The player is neither told nor blocked.

        A repeat gives the same report. A player can send 20 a day, and a pupil none.
      summary: Report a player
      tags:
      - Safety
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `own_family`: You cannot block or report yourself, or someone in your family.
            * `too_many_reports`: A player can send … reports a day.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/game-kinds:
    get:
      operationId: listGameKinds
      description: Lists each game's seats, options, defaults and short rules, in
        one page. It needs no token.
      summary: List the kinds of game
      tags:
      - Games
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameKindPage'
          description: Done.
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks:
    get:
      operationId: listDecks
      description: |-
        Lists the built-in deck and then the caller's own, oldest first. A child gets their parent's.

        It is within the scope `home`.
      summary: List decks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Decks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeckPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: createDeck
      description: Makes a deck from a list of cards or from a recipe. A player may
        keep 200 decks.
      summary: Make a deck
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDeck'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_decks`: You can keep … decks. Delete one first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/decks/{deck_id}:
    get:
      operationId: getDeck
      description: |-
        Returns one of the caller's decks, or the built-in deck, whose id is `box`.

        It is within the scope `home`.
      summary: Get a deck
      parameters:
      - in: path
        name: deck_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The deck's id.
      tags:
      - Decks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateDeck
      description: Changes a deck's name or cards. Games keep their own copy of the
        cards, so none changes.
      summary: Change a deck
      parameters:
      - in: path
        name: deck_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The deck's id.
      tags:
      - Decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `built_in_deck`: The built-in deck cannot be changed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: deleteDeck
      description: Deletes the deck. Its games and their replays stay whole.
      summary: Delete a deck
      parameters:
      - in: path
        name: deck_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The deck's id.
      tags:
      - Decks
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `built_in_deck`: The built-in deck cannot be changed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games:
    get:
      operationId: listGames
      description: |-
        Lists the games in which the caller has a seat, newest first.

        It is within the scope `home`.
      summary: List my games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - abandoned
          type: string
          minLength: 1
        description: Only games with this status.
      - in: query
        name: statuses
        schema:
          type: array
          items:
            enum:
            - waiting
            - playing
            - finished
            - abandoned
            type: string
          maxItems: 4
          minItems: 1
        description: Only games with one of these.
      - in: query
        name: ended_after
        schema:
          type: string
          format: date-time
        description: Only games that ended after this moment.
      - in: query
        name: kind
        schema:
          enum:
          - memory
          - war
          - quick
          type: string
          minLength: 1
        description: Only games of this kind.
      - in: query
        name: your_turn
        schema:
          type: boolean
        description: Only games that wait for the caller's move, or only the others.
      - in: query
        name: invited
        schema:
          type: boolean
        description: 'Instead of the caller''s own: the games that invite them.'
      tags:
      - Games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: createGame
      description: |-
        Makes a game, which starts as soon as no seat is open. Until then it has a `join_code` to share.

        It is within the scope `home`.
      summary: Make a game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `suspended`: You cannot play with other people for now. You can still play alone, or with a robot.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `too_many_games`: You can have … unfinished games. Finish or leave one first.
            * `declined_today`: They said no today. You can ask again tomorrow, or they can ask you.
            * `too_many_invitations`: You have asked … times today with no answer. Try again tomorrow.
            * `game_has_calls`: In this game, everyone calls the totals. You can play it with calls.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            * `daily_limit`: Only … can be made in a day. Try again in ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}:
    get:
      operationId: getGame
      description: |-
        Returns the game as the caller may see it, with the moves that they can make.

        It is within the scope `read` and `home`.
      summary: Get a game
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/join:
    post:
      operationId: joinGame
      description: |-
        Takes the lowest open seat. A caller who is already seated just gets the game.

        A game with someone whom the caller may not play gets the reply of an unknown code.
      summary: Join a game by its code
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinCode'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `suspended`: You cannot play with other people for now. You can still play alone, or with a robot.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '* `unknown_code`: This code is not right. Check it and try
            again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            * `game_has_calls`: In this game, everyone calls the totals. You can play it with calls.
            * `game_full`: Every seat in this game is taken.
            * `game_over`: This game is over.
            * `too_many_games`: You can have … unfinished games. Finish or leave one first.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/match:
    post:
      operationId: matchGame
      description: |-
        Joins a public game that is filling, or opens one. A repeat returns the same waiting game.

        Public games have a 60-second turn clock and show aliases. Follow the game while it waits: a seat
        is freed after 60 seconds with no poll or open stream.
      summary: Find a public game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `suspended`: You cannot play with other people for now. You can still play alone, or with a robot.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_games`: You can have … unfinished games. Finish
            or leave one first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            * `daily_limit`: Only … can be made in a day. Try again in ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/start:
    post:
      operationId: startGame
      description: |-
        Starts a waiting game now. It is for the creator, whose game has `can_start`.

        Open seats that get no bot are dropped, and the others are renumbered.
      summary: Start a game early
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EarlyStart'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `not_creator`: Only whoever made the game can start it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `too_few_players`: This game needs … players. Wait, or add a bot.
            * `game_over`: This game is over.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/rematch:
    post:
      operationId: rematchGame
      description: |-
        Offers a rematch, or takes the caller's seat in the one on offer, and returns that game.

        It has the same seats, cards and options, and a fresh seed. It is an invitation to the others, and the
        old game has `rematch_id` until it is withdrawn or declined. After a public game there is no
        invitation, and only `rematch_id` shows the offer.

        It is within the scope `home`.
      summary: Play again
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `not_your_seat`: That seat is not yours.
            * `managed_account`: Ask your parent or teacher to do this.
            * `suspended`: You cannot play with other people for now. You can still play alone, or with a robot.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `game_not_over`: This game is not over yet.
            * `game_not_started`: This game has not started.
            * `declined_today`: They said no today. You can ask again tomorrow, or they can ask you.
            * `blocked_by_you`: You have blocked someone who was in this game.
            * `game_full`: Every seat in this game is taken.
            * `game_over`: This game is over.
            * `too_many_games`: You can have … unfinished games. Finish or leave one first.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            * `daily_limit`: Only … can be made in a day. Try again in ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/playmates:
    get:
      operationId: listPlaymates
      description: |-
        Lists whom the caller may invite, in one page: family, classmates and the latest 100 friends.

        A matched stranger is never listed, and a friend who is a child is listed only to another child.
        Blocks and `plays_with` leave others out.
      summary: List my playmates
      tags:
      - Inbox
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlaymatePage'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/accept:
    post:
      operationId: acceptInvitation
      description: Takes the seat that was kept, in a new game or a rematch. It is
        safe to send again.
      summary: Accept an invitation
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Inbox
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Acceptance'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `suspended`: You cannot play with other people for now. You can still play alone, or with a robot.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `game_over`: This game is over.
            * `too_many_games`: You can have … unfinished games. Finish or leave one first.
            * `game_has_calls`: In this game, everyone calls the totals. You can play it with calls.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/decline:
    post:
      operationId: declineInvitation
      description: |-
        Opens the seat to the game's code, or calls a rematch off. It is safe to send again.

        An inviter from outside the caller's family cannot ask again for 24 hours, unless they accept the
        caller's invitation.
      summary: Decline an invitation
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Inbox
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/replay:
    get:
      operationId: getReplay
      description: |-
        Returns a game's deal, seats and result. It shows every card, so the game must be over.

        It is within the scope `read` and `home`.
      summary: Get a game's replay
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Replays
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `game_not_over`: This game is not over yet.
            * `game_not_started`: This game has not started.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/replay/frames:
    get:
      operationId: listFrames
      description: |-
        Lists a replay's frames from any index, so that a viewer can jump about in a long game.

        It is within the scope `read` and `home`.
      summary: Get a replay's frames
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      - in: query
        name: from
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The index of the first frame.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 100
        description: The most frames to give.
      tags:
      - Replays
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayFramePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `game_not_over`: This game is not over yet.
            * `game_not_started`: This game has not started.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/replay/share:
    post:
      operationId: shareReplay
      description: |-
        Makes a link to the game's replay. Each player has one, so asking again gives the same link.

        A teacher who has the game only among an archived class's records can watch it, but not share it.
      summary: Share a replay
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Replays
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShareLink'
          description: Created.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_archived`: This class is archived. Restore it first.
            * `game_not_over`: This game is not over yet.
            * `game_not_started`: This game has not started.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: unshareReplay
      description: |-
        Revokes the caller's link to the replay for good. Sharing again makes another.

        A school admin of the game's school, or the parent of a child in it, revokes every link to it.
      summary: Revoke my link to a replay
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Replays
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `managed_account`: Ask your parent or teacher to do this.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/share-links:
    get:
      operationId: listMyLinks
      description: Lists the links that the caller has made, newest game first.
      summary: List my links to replays
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: game_ids
        schema:
          type: array
          items:
            type: string
            maxLength: 64
          maxItems: 50
          minItems: 1
        description: Only the links to these games.
      tags:
      - Replays
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnLinkPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/share-links:
    get:
      operationId: listChildLinks
      description: |-
        Lists every link to the child's games, whoever made it, newest game first.

        The parent withdraws a game's links with `unshareReplay`.
      summary: List the links to a child's games
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Children
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameLinkPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/share-links:
    get:
      operationId: listSchoolLinks
      description: Lists every link to the school's games, newest game first, including
        those of past staff.
      summary: List the links to a school's games
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolLinkPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: withdrawSchoolLinks
      description: Revokes every link to the school's games for good. It goes in the
        audit log.
      summary: Withdraw all the links to a school's games
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/share-links/{share_code}:
    delete:
      operationId: withdrawSchoolLink
      description: Revokes one link for good, whoever made it. It goes in the audit
        log.
      summary: Withdraw a link to a school's game
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: path
        name: share_code
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The share's code.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/shared-replays/{share_code}:
    get:
      operationId: getSharedReplay
      description: Returns the replay that a link opens, with aliases, and no ids,
        seed, typed text or dates.
      summary: Get a shared replay
      parameters:
      - in: path
        name: share_code
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The share's code.
      tags:
      - Replays
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          description: Done.
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/shared-replays/{share_code}/frames:
    get:
      operationId: listSharedFrames
      description: Lists a shared replay's frames as `listFrames` does, but their
        events have no times.
      summary: Get a shared replay's frames
      parameters:
      - in: path
        name: share_code
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The share's code.
      - in: query
        name: from
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The index of the first frame.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 100
        description: The most frames to give.
      tags:
      - Replays
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayFramePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leaderboards/{kind}:
    get:
      operationId: getLeaderboard
      description: |-
        Ranks players by their ranked games, best first.

        Unlisted, barred and erased players take up no rank.
      summary: Read a leaderboard
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: metric
        schema:
          enum:
          - wins
          - rating
          - turns
          type: string
          default: wins
          minLength: 1
        description: Games won; a `rating`, in games of skill; or the fewest `turns`
          in solo Memory.
      - in: query
        name: period
        schema:
          enum:
          - day
          - week
          - month
          - all
          type: string
          default: all
          minLength: 1
        description: The present UTC day, week (from Monday) or month, or all time.
          A rating has only `all`.
      - in: query
        name: pairs
        schema:
          type: integer
          maximum: 19
          minimum: 2
        description: Required with `turns`, and only with it.
      - in: query
        name: around
        schema:
          enum:
          - me
          type: string
          minLength: 1
        description: Start at the page around the caller, or at the top if they are
          not on the board.
      - in: path
        name: kind
        schema:
          type: string
        description: A kind of game, such as `memory`.
        required: true
      tags:
      - Leaderboards
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/leaderboard:
    get:
      operationId: getClassLeaderboard
      description: |-
        Ranks every pupil of the class, best first. Games with bots count.

        Pupils can read it once the class's `show_leaderboard` is on.
      summary: Read a class's leaderboard
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: metric
        schema:
          enum:
          - games
          - wins
          - facts
          type: string
          default: games
          minLength: 1
        description: Games played, games won, or facts made secure.
      - in: query
        name: period
        schema:
          enum:
          - day
          - week
          - month
          - all
          type: string
          default: all
          minLength: 1
        description: The present day, week (from Monday) or month in the school's
          time zone, or all time.
      tags:
      - Leaderboards
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassStandingPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/stats:
    get:
      operationId: getMyStats
      description: |-
        Returns the caller's games, wins and standings. Unranked games count in the totals too.

        It is within the scope `home`.
      summary: Get my totals
      tags:
      - Players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStats'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools:
    get:
      operationId: listSchools
      description: Lists the schools at which the caller works, in the order in which
        they joined.
      summary: List my schools
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: createSchool
      description: Makes a school. The caller, who must have an account, is its first
        school admin.
      summary: Make a school
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Schools
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSchool'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/School'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_schools`: You can be on the staff of … schools.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}:
    get:
      operationId: getSchool
      description: Returns a school to its staff.
      summary: Get a school
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/School'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateSchool
      description: |-
        Changes the fields that are given.

        A shorter `retention_days` also applies to what is already inactive or archived, but nothing is
        erased in the 30 days after the change. `grace_until` says when they end.
      summary: Change a school
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      tags:
      - Schools
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SchoolChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/School'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: eraseSchool
      description: Erases the school's classes, pupils and answers for good. Its staff
        keep their accounts.
      summary: Erase a school
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/audit-log:
    get:
      operationId: listAuditEntries
      description: Lists the school's exports, erasures, resets, enrolments and changes
        of staff, newest first.
      summary: Read a school's audit log
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditEntryPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/staff:
    get:
      operationId: listStaff
      description: Lists the school's staff in order of joining. Teachers may read
        it too, to choose co-teachers.
      summary: List a school's staff
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMemberPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/staff/{player_id}:
    patch:
      operationId: updateStaffMember
      description: |-
        Makes someone a teacher or a school admin. A school always keeps at least one school admin.

        The classes that a former school admin does not teach get new codes and cards.
      summary: Change someone's role
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The player's id.
      tags:
      - Schools
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleChange'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMember'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `last_admin`: A school needs an admin. Make someone else
            one first, or erase the school.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: removeStaffMember
      description: |-
        Takes someone off the staff. A school admin may remove anyone, and a teacher only themselves.

        Every class that they could see gets a new code and new cards, and its pupils are signed out. Their
        links to the school's replays stop working.
      summary: Remove someone from the staff
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The player's id.
      - in: query
        name: keep_cards
        schema:
          type: boolean
        description: Keep the codes and cards of the classes that someone loses. For
          school admins only.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `last_admin`: A school needs an admin. Make someone else
            one first, or erase the school.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/invitations:
    get:
      operationId: listInvitations
      description: Lists the invitations that can still be used, newest first.
      summary: List invitations
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: createInvitation
      description: Makes an invitation, whose code works once, within 14 days, at
        `POST /schools/join`.
      summary: Invite a colleague
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      tags:
      - Schools
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_staff_invitations`: A school can have … unused
            invitations. Revoke one first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/invitations/{invitation_id}:
    delete:
      operationId: revokeInvitation
      description: Revokes an invitation, so that its code stops working.
      summary: Revoke an invitation
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: path
        name: invitation_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The invitation's id.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/join:
    post:
      operationId: joinSchool
      description: |-
        Uses up an invitation. The caller must have an account.

        A school admin's invitation promotes a teacher of that school. One that would give the caller nothing
        more is left unused.
      summary: Join a school's staff
      tags:
      - Schools
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationCode'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/School'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '* `unknown_code`: This code is not right. Check it and try
            again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/keys:
    get:
      operationId: listKeys
      description: Lists the keys that work, newest first.
      summary: List a school's keys
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: createKey
      description: Makes a key. It ends when its maker stops being a school admin,
        or resets their password.
      summary: Make a key
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      tags:
      - Schools
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewKey'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_keys`: A school can have … keys. End one first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/keys/{key_id}:
    delete:
      operationId: endKey
      description: Ends a key at once, whichever school admin made it.
      summary: End a key
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: path
        name: key_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The key's id.
      tags:
      - Schools
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/home-codes:
    post:
      operationId: createHomeCodes
      description: |-
        Makes a code for each pupil, which lasts 30 days, and gives them all in one page, by name.

        A pupil's five newest codes all work, so printing again spoils no letter that has gone home.
      summary: Make codes for letters home
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Home
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHomeCodes'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomeCodePage'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `class_archived`: This class is archived. Restore it first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/home-codes:
    delete:
      operationId: endHomeCodes
      description: Ends the codes in all of a pupil's letters, as when one has gone
        astray. Links stay.
      summary: End a pupil's home codes
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Home
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/home-links:
    get:
      operationId: listHomeLinks
      description: Lists the accounts that are linked to the class's pupils, oldest
        link first.
      summary: List who is linked
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Home
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomeLinkPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/home-links/{link_id}:
    delete:
      operationId: endHomeLink
      description: Ends a link and its home tokens. The pupil's codes end too, so
        that no letter restores it.
      summary: End a parent's link
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      - in: path
        name: link_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The link's id.
      tags:
      - Home
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/pupils:
    get:
      operationId: listMyPupils
      description: Lists the pupils to whom the caller is linked as a parent, in the
        order of linking.
      summary: List the pupils whom I follow
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Home
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkedPupilPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: linkPupil
      description: Links the caller's account to the pupil of a home code. It is safe
        to send again.
      summary: Follow a pupil
      tags:
      - Home
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LetterCode'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkedPupil'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: This needs an account, with a username and a password.
            * `managed_account`: Ask your parent or teacher to do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '* `unknown_code`: This code is not right. Check it and try
            again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '* `too_many_home_links`: An account or a pupil can have …
            links. End one first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/pupils/{pupil_id}:
    delete:
      operationId: unlinkPupil
      description: Ends the caller's link, and its home tokens. Nothing changes at
        school.
      summary: Stop following a pupil
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Home
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/pupils/{pupil_id}/progress:
    get:
      operationId: getMyPupilProgress
      description: Reports a linked pupil's progress, as their own `/me/progress`
        does.
      summary: Get a linked pupil's progress
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Report as at the end of this day. Today by default, and at the
          latest.
      tags:
      - Home
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProgress'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/pupils/{pupil_id}/tokens:
    post:
      operationId: signInAtHome
      description: |-
        Issues a lasting token for the device on which a linked pupil practises at home.

        Its scope is `home`: the pupil's own practices, assignments and progress, and games with nobody else.
      summary: Get a home token
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Home
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChildDevice'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/classes:
    get:
      operationId: listClasses
      description: |-
        Lists a school's classes by name. A school admin gets them all, and a teacher their own.

        It is within the scope `read`.
      summary: List a school's classes
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: archived
        schema:
          type: boolean
        description: Only archived classes, or only live ones.
      tags:
      - Classes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolClassPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: createClass
      description: Makes a class, which the caller teaches unless a school admin names
        other teachers.
      summary: Make a class
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Classes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClass'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolClass'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_name_taken`: The school already has a live class with this name.
            * `too_many_classes`: A school can have … classes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}:
    get:
      operationId: getClass
      description: |-
        Returns a class to its teachers and to school admins.

        It is within the scope `read`.
      summary: Get a class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Classes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolClass'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateClass
      description: |-
        Changes the fields that are given, or archives or restores the class.

        Archiving makes pupils who are in no other live class inactive, and signs them out. It also ends the
        class's tables, as `stopClassGames` does. Taking a teacher off it renews its code and cards.
      summary: Change or archive a class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Classes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClassChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolClass'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `class_name_taken`: The school already has a live class
            with this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: deleteClass
      description: |-
        Deletes the class and its assignments, and ends its tables.

        Its pupils stay in the school, with their history.
      summary: Delete a class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Classes
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/move-up:
    post:
      operationId: moveClassUp
      description: |-
        Makes a new class with this one's pupils, teachers and settings, and a new code.

        Pupils keep their pictures and history. The old class's tables end, as with `stopClassGames`.
      summary: Make next year's class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Classes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveUp'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolClass'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_name_taken`: The school already has a live class with this name.
            * `too_many_classes`: A school can have … classes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/code:
    post:
      operationId: changeClassCode
      description: Replaces the class's code. Pupils stay signed in, and their QR
        cards go on working.
      summary: Give a class a new code
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Classes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolClass'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/reopen:
    post:
      operationId: reopenClass
      description: |-
        Lets the class sign in with pictures again, after sixty wrong tries in an hour closed that.

        Pupils who are locked stay so until they are unlocked.
      summary: Reopen picture sign-in
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Classes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolClass'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/sign-out:
    post:
      operationId: signOutClass
      description: Revokes its pupils' tokens after a lesson. Their pictures and cards
        stay valid.
      summary: Sign a class out
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Classes
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/pupils:
    get:
      operationId: listSchoolPupils
      description: |-
        Lists a school's pupils by name.

        A school admin gets them all. A teacher gets those of their live classes, and the inactive pupils
        whose last class was theirs.

        It is within the scope `read`.
      summary: List a school's pupils
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: active
        schema:
          type: boolean
        description: Only pupils who are in a live class, or only those who are not.
      - in: query
        name: outside_id
        schema:
          type: string
          maxLength: 200
        description: Only the pupil with this id in a roster.
      - in: query
        name: last_class_id
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: Only the inactive pupils whose last class this was.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PupilPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/pupils:
    get:
      operationId: listClassPupils
      description: |-
        Lists the class's pupils by name.

        It is within the scope `read`.
      summary: List a class's pupils
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PupilPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: addPupil
      description: |-
        Adds a new pupil to the school, in this class. A roster adds many at once.

        The name of a pupil who is inactive, or was taken out of this class, is refused. Put that pupil back
        with `enrolPupil`, which keeps their history, or send `different_child`.
      summary: Add a new pupil
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Pupils
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPupil'
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pupil'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_archived`: This class is archived. Restore it first.
            * `class_full`: A class can have … pupils.
            * `too_many_pupils`: A school can have … pupils.
            * `former_namesake`: A pupil of this name is inactive or has left this class. If this is the same child, bring them back to keep their history. Only an admin or their teacher can.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/pupils/{pupil_id}:
    put:
      operationId: enrolPupil
      description: |-
        Puts a pupil whom the caller can see in this class.

        They stay in their other classes. It goes in the audit log.
      summary: Put a pupil in a class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_archived`: This class is archived. Restore it first.
            * `class_full`: A class can have … pupils.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: withdrawPupil
      description: |-
        Takes a pupil out of the class. It goes in the audit log.

        A pupil who is then in no live class is inactive, and is signed out. Their table in this class ends.
      summary: Take a pupil out of a class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}:
    get:
      operationId: getPupil
      description: |-
        Returns a pupil to their teachers and to school admins.

        It is within the scope `read`.
      summary: Get a pupil
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pupil'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updatePupil
      description: Changes a pupil's names, pace, target or language. Fields that
        are left out stay as they are.
      summary: Change a pupil
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PupilChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pupil'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: erasePupil
      description: Erases the pupil's name and answers for good. Their opponents'
        games and replays stay whole.
      summary: Erase a pupil
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `confirmation_required`: Confirm that it is you, then try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/reset-pictures:
    post:
      operationId: resetPupilPictures
      description: Gives the pupil new pictures, unlocks them, and revokes their card
        and all their tokens.
      summary: Give a pupil new pictures
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pupil'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/unlock:
    post:
      operationId: unlockPupil
      description: Gives the pupil ten tries again, with the same pictures.
      summary: Unlock a pupil's pictures
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pupil'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/games:
    get:
      operationId: listPupilGames
      description: |-
        Lists a pupil's games, newest first, as someone beside the table sees them.

        It is within the scope `read`.
      summary: List a pupil's games
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - abandoned
          type: string
          minLength: 1
        description: Only games with this status.
      - in: query
        name: statuses
        schema:
          type: array
          items:
            enum:
            - waiting
            - playing
            - finished
            - abandoned
            type: string
          maxItems: 4
          minItems: 1
        description: Only games with one of these.
      - in: query
        name: ended_after
        schema:
          type: string
          format: date-time
        description: Only games that ended after this moment.
      - in: query
        name: kind
        schema:
          enum:
          - memory
          - war
          - quick
          type: string
          minLength: 1
        description: Only games of this kind.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Only games made by the end of this day, in the school's time
          zone.
      tags:
      - Pupils
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/leavers:
    get:
      operationId: listLeavers
      description: |-
        Lists, by name, the class's pupils who are in no other live class.

        Once this class is archived or deleted, they cannot sign in, and wait to be erased.

        It is within the scope `read`.
      summary: List the pupils who have no other class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Classes
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaverPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pictures:
    get:
      operationId: listPictures
      description: Lists all twelve pictures, in one page.
      summary: List the sign-in pictures
      tags:
      - Pupil sign-in
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PicturePage'
          description: Done.
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/class-codes/{class_code}:
    get:
      operationId: getClassNames
      description: |-
        Lists the names from which a pupil picks their own, before choosing their pictures.

        Case, spaces and hyphens in the code do not matter.
      summary: Get the names in a class
      parameters:
      - in: path
        name: class_code
        schema:
          type: string
        required: true
        description: The class's code.
      tags:
      - Pupil sign-in
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassNames'
          description: Done.
        '404':
          description: |-
            * `not_found`: There is nothing here, or it is not yours to see.
            * `unknown_code`: This code is not right. Check it and try again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupil-tokens:
    post:
      operationId: signInPupil
      description: |-
        Checks a pupil's pictures or card, and issues a token that lasts 12 hours.

        It revokes the pupil's tokens that have another `tablet_id`.

        Ten wrong tries lock that pupil's pictures until staff unlock them. Sixty in an hour close picture
        sign-in for the class. A card works in both cases.
      summary: Sign a pupil in
      tags:
      - Pupil sign-in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PupilSignIn'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          description: '* `wrong_pictures`: Those are not your pictures. Try again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '* `pupil_locked`: Too many tries. Ask your teacher, or use
            your card.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '* `unknown_code`: This code is not right. Check it and try
            again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          description: |-
            * `class_closed`: Pictures are closed for this class. Ask your teacher, use your card, or wait ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/cards:
    get:
      operationId: listSignInCards
      description: |-
        Lists what to print on each pupil's card, by name.

        A card stays the same until the pupil's pictures are reset or one of their staff leaves, so it can be
        printed again. An archived class has none for a pupil who has moved on.
      summary: Get a class's sign-in cards
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Pupil sign-in
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInCardPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/roster:
    post:
      operationId: importRoster
      description: |-
        Imports pupils and classes from a list, or with `dry_run` previews the import.

        Send CSV, pasted names, a workbook or a school system's zip, as the body with any content type, or
        as multipart. Any member of staff may import, and then teaches the classes that it makes.

        With `sync`, pupils and teachers also leave the classes that the file no longer gives them, and nobody
        teaches a class by importing it. The reply lists the `removals`.

        A preview's `doubts` say where the reading is unsure. An import with an open doubt changes nothing,
        and its problem has the `doubts`. Show them to a person, and then answer each with a parameter, send
        the corrected list as JSON, or name its code in `accept_doubts`.

        A preview lists its rows' errors in a 200. An import with any error changes nothing, and its
        problem's `errors` name the first 50 rows, as `rows[7]`. A second import of a file changes nothing.

        It is within the scope `roster`.
      summary: Import a class list
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: dry_run
        schema:
          type: boolean
        description: 'Preview: reply with what would happen, and change nothing.'
      - in: query
        name: sync
        schema:
          type: boolean
        description: Take the file for the truth about the pupils and classes that
          have its ids, and remove those who have gone. Only for a school admin or
          a roster key.
      - in: query
        name: class_id
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: The class for rows that name none.
      - in: query
        name: first_name_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of first names: a heading, a number from 1, or 0
          for none.'
      - in: query
        name: last_name_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of last names: a heading, a number from 1, or 0 for
          none.'
      - in: query
        name: usage_name_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of the nom d''usage: a heading, a number from 1,
          or 0 for none.'
      - in: query
        name: full_name_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of whole names: a heading, a number from 1, or 0
          for none.'
      - in: query
        name: class_name_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of classes: a heading, a number from 1, or 0 for
          none.'
      - in: query
        name: outside_id_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of the school system''s ids: a heading, a number
          from 1, or 0 for none.'
      - in: query
        name: role_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of roles: a heading, a number from 1, or 0 for none.'
      - in: query
        name: status_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of statuses: a heading, a number from 1, or 0 for
          none.'
      - in: query
        name: enabled_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of whether people may sign in: a heading, a number
          from 1, or 0 for none.'
      - in: query
        name: end_date_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of the dates on which people leave: a heading, a
          number from 1, or 0 for none.'
      - in: query
        name: school_column
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: 'The column of schools: a heading, a number from 1, or 0 for
          none.'
      - in: query
        name: header_row
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The header's row, from 1, or 0 if there is no header.
      - in: query
        name: name_order
        schema:
          enum:
          - first_last
          - last_first
          type: string
          minLength: 1
        description: The order in a whole name with no comma.
      - in: query
        name: sheet
        schema:
          type: string
          maxLength: 200
          minLength: 1
        description: The sheet of a workbook, or the file of a zip, to read.
      - in: query
        name: school
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: In a file for several schools, the one to read.
      - in: query
        name: hidden_rows
        schema:
          enum:
          - keep
          - skip
          type: string
          minLength: 1
        description: For rows that a spreadsheet hides.
      - in: query
        name: encoding
        schema:
          enum:
          - windows-1252
          - macintosh
          - windows-1250
          - windows-1254
          - ibm850
          - windows-1251
          - windows-1253
          - windows-1256
          - windows-1257
          type: string
          minLength: 1
        description: The encoding of a file that is not in Unicode.
      - in: query
        name: settle
        schema:
          type: string
          maxLength: 50000
          minLength: 1
        description: 'Says who each `ambiguous_pupil`, `inactive_namesake` or `reused_id`
          is: `4:new,7:PUPIL_ID`.'
      - in: query
        name: ambiguous
        schema:
          enum:
          - new
          - same
          type: string
          minLength: 1
        description: 'Settles the other ambiguous rows: all are `new` children, or
          each is the `same` child as the only pupil of its name, live or inactive,
          where no other row may be that pupil.'
      - in: query
        name: accept_doubts
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: The codes of the doubts, with commas between, for which the preview
          is right as it is.
      tags:
      - Schools
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              description: An upload.
              properties:
                file:
                  type: string
                  format: binary
                  description: The class list, of up to 10 MiB.
              required:
              - file
          application/octet-stream:
            schema:
              type: string
              format: binary
              description: The class list, of up to 10 MiB.
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectedRoster'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roster'
          description: Done.
        '400':
          description: |-
            * `invalid`: Some of the request is not valid. …
            * `roster_no_file`: Send the file as the body, or in a multipart field named file.
            * `bad_encoding`: The body is not UTF-8 text.
            * `malformed_json`: The body is not valid JSON at line …, column … (…).
            * `nested_too_deep`: JSON may be nested … deep at most.
            * `not_an_object`: The body must be a JSON object.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_archived`: This class is archived. Restore it first.
            * `class_full`: A class can have … pupils.
            * `too_many_classes`: A school can have … classes.
            * `too_many_pupils`: A school can have … pupils.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: |-
            * `roster_inflates`: Once unzipped, a roster can hold … MiB in … files.
            * `roster_too_long`: A roster can have … pupils. Split the file.
            * `roster_table_too_big`: The file has too many cells. Copy the list alone to a new file, within … rows and … columns.
            * `body_too_large`: The body may be … bytes at most.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            * `roster_wrong_kind`: This kind of file cannot be read: …. Save the list as xlsx or CSV, or paste the names.
            * `roster_damaged`: The zip or workbook is damaged, has a password or is compressed in an unusual way. Save it again.
            * `roster_bad_encoding`: The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV UTF-8, or as xlsx.
            * `roster_bad_quotes`: On line …, a cell's quotation marks are not closed properly, or the cell is far too long.
            * `roster_empty_zip`: The zip holds no CSV file. Unzip it, and send the list itself.
            * `roster_several_lists`: The file holds several lists: …. Choose one with sheet.
            * `roster_no_people`: The zip has no users.csv. Send a full export, or send a delta with sync.
            * `roster_no_ids`: A sync needs the school system's id for each pupil, and no column of ids was found. Choose one with outside_id_column, or import without sync.
            * `roster_corrected_delta`: A delta cannot be synced as a corrected list. Send the file itself, and answer with settle.
            * `roster_bad_class`: The name of the class “…” is too long, or has damaged accents.
            * `roster_missing_column`: In the zip, … lacks the column ….
            * `roster_no_names`: The list has no name column, for first names or whole names. Its columns are: …. Add one, or choose it with first_name_column or full_name_column.
            * `roster_no_header`: No known heading says which column holds first names (columns: …). Add a row such as “First name, Last name”, or give numbers in first_name_column and last_name_column.
            * `roster_repeated_column`: Two columns are headed “…”. Rename one, or give numbers in first_name_column and last_name_column.
            * `roster_no_pupils`: The file lists no pupils: it is empty, or all its people have another role or have left.
            * `roster_no_values`: The list holds only formulas that have failed or have no saved value. Open it and save it again.
            * `roster_has_errors`: Nothing was imported. Rows to correct: …. Row …: …
            * `roster_has_doubts`: Nothing was imported. Doubts to answer or accept: …. …
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/assignments:
    get:
      operationId: listAssignments
      description: |-
        Lists the class's assignments, newest first, with how much each pupil has done.

        It is within the scope `read`.
      summary: List a class's assignments
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: practice
        schema:
          type: boolean
          default: true
        description: With false, assignments of kind `practice` are left out.
      tags:
      - Assignments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AssignmentPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: createAssignment
      description: |-
        Sets games or practices for the class, or for some of its pupils.

        It keeps its own copy of a deck. A family's or adaptive cards are drawn anew for each game.
      summary: Set an assignment
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Assignments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAssignment'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Assignment'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_archived`: This class is archived. Restore it first.
            * `too_many_assignments`: A class can have … assignments.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            * `daily_limit`: Only … can be made in a day. Try again in ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/assignments/{assignment_id}:
    get:
      operationId: getAssignment
      description: |-
        Returns an assignment to staff, with how much each pupil has done.

        A finished game counts unless it was resigned, or the pupil stopped it.

        It is within the scope `read`.
      summary: Get an assignment
      parameters:
      - in: path
        name: assignment_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The assignment's id.
      tags:
      - Assignments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Assignment'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateAssignment
      description: Changes the fields that are given. Games already played go on counting.
      summary: Change an assignment
      parameters:
      - in: path
        name: assignment_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The assignment's id.
      tags:
      - Assignments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AssignmentChange'
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Assignment'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `class_archived`: This class is archived. Restore it first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: deleteAssignment
      description: Deletes the assignment. Its games, and the answers given in them,
        stay.
      summary: Delete an assignment
      parameters:
      - in: path
        name: assignment_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The assignment's id.
      tags:
      - Assignments
      security:
      - token: []
      responses:
        '204':
          description: Done. The reply has no body.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `class_archived`: This class is archived. Restore it first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/assignments:
    get:
      operationId: listMyAssignments
      description: |-
        Lists what is set for a pupil in their live classes, newest first. Other players get none.

        It is within the scope `home`.
      summary: List my assignments
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: practice
        schema:
          type: boolean
          default: true
        description: With false, assignments of kind `practice` are left out.
      tags:
      - Assignments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyAssignmentPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/games:
    get:
      operationId: listClassGames
      description: |-
        Lists the tables that staff seated, and their rematches, newest first.

        Unless the query filters by status or by end, it lists only the live ones.

        It is within the scope `read`.
      summary: Watch a class's tables
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          - abandoned
          type: string
          minLength: 1
        description: Only games with this status.
      - in: query
        name: statuses
        schema:
          type: array
          items:
            enum:
            - waiting
            - playing
            - finished
            - abandoned
            type: string
          maxItems: 4
          minItems: 1
        description: Only games with one of these.
      - in: query
        name: ended_after
        schema:
          type: string
          format: date-time
        description: Only games that ended after this moment.
      - in: query
        name: kind
        schema:
          enum:
          - memory
          - war
          - quick
          type: string
          minLength: 1
        description: Only games of this kind.
      tags:
      - Lessons
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: seatClass
      description: |-
        Seats the class's pupils at tables and starts their games, all of them or none.

        A pupil left over gets an easy bot. If a pupil is still at an earlier table of this class, that table
        is ended by its present score, or called off if nobody has moved at it.
      summary: Seat a class
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Any unique text. For a day, a repeat with the same key returns
          what the first request made.
      tags:
      - Lessons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Seating'
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassTables'
          description: Created.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: |-
            * `class_archived`: This class is archived. Restore it first.
            * `too_many_games`: You can have … unfinished games. Finish or leave one first.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `idempotency_key_reused`: This Idempotency-Key was used
            for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            * `daily_limit`: Only … can be made in a day. Try again in ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/lesson:
    get:
      operationId: getLesson
      description: |-
        Returns the class's live tables, and which pupils are signed in.

        With the present `version` and `wait`, the reply comes as soon as there is another version. Moves do
        not end the wait, but a reply whose time ran out has the present scores.
      summary: Watch a lesson, or wait for it to change
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: version
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: The `version` that the client has.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: Seconds to wait for a change, if `version` is still the current
          one.
      tags:
      - Lessons
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lesson'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `too_many_waiting`: You can have … requests waiting at once.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/games/stop:
    post:
      operationId: stopClassGames
      description: |-
        Ends every live table by its present score, or calls it off if nobody has moved at it.

        A game counts, in totals and towards its assignment, for each pupil who moved in it.
      summary: Stop a class's tables
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      tags:
      - Lessons
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassTables'
          description: Done.
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{game_id}/answers:
    post:
      operationId: answerCard
      description: |-
        Checks and stores a total that a player gave in a game without calls.

        An answer never alters the game, and may come after its end.

        Only a player's first answer for an event and card counts, so it is safe to send again. A local
        player's answer, or any in a game with calls, gets a verdict and is not stored.

        It is within the scope `home`.
      summary: Give an addition card's total
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The game's id.
      tags:
      - Progress
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAnswer'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `not_your_seat`: That seat is not yours.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '* `game_not_started`: This game has not started.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '422':
          description: '* `card_not_shown`: That card was not shown at that moment.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/answers:
    post:
      operationId: sendAnswers
      description: |-
        Stores a batch of answers, each at the time when it was given.

        They count for progress, but for no leaderboard or assignment.

        A batch is safe to send again. An entry that is not valid is named in `refused`, and stops no other.

        It is within the scope `home`.
      summary: Send answers that were given offline
      tags:
      - Progress
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfflineAnswers'
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnswersStored'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidBody'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/NotJson'
        '429':
          description: |-
            * `too_many_answers`: A player can send … offline answers a day. None was stored: send them in ….
            * `rate_limited`: Too many requests. Try again in ….
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/progress/answers:
    get:
      operationId: listMyAnswers
      description: |-
        Lists the caller's answers from games, practices and offline play, newest first.

        It is within the scope `home`.
      summary: List my answers
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: fact
        schema:
          type: string
          maxLength: 40
          minLength: 1
        description: Only answers to this addition, such as `3+4`.
      - in: query
        name: family
        schema:
          enum:
          - plus_one
          - plus_two
          - doubles
          - near_doubles
          - bonds_to_ten
          - plus_ten
          - bridging_ten
          type: string
          minLength: 1
        description: Only answers in this family.
      - in: query
        name: correct
        schema:
          type: boolean
        description: Only right answers, or only wrong ones and passes.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Only answers given by the end of this day.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProgressAnswerPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/progress/answers:
    get:
      operationId: listChildAnswers
      description: Lists a child's answers, as their own `/me/progress/answers` does.
      summary: List a child's answers
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: fact
        schema:
          type: string
          maxLength: 40
          minLength: 1
        description: Only answers to this addition, such as `3+4`.
      - in: query
        name: family
        schema:
          enum:
          - plus_one
          - plus_two
          - doubles
          - near_doubles
          - bonds_to_ten
          - plus_ten
          - bridging_ten
          type: string
          minLength: 1
        description: Only answers in this family.
      - in: query
        name: correct
        schema:
          type: boolean
        description: Only right answers, or only wrong ones and passes.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Only answers given by the end of this day.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProgressAnswerPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/progress/answers:
    get:
      operationId: listPupilAnswers
      description: |-
        Lists a pupil's answers, newest first, for their teachers and school admins.

        It is within the scope `read`.
      summary: List a pupil's answers
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: fact
        schema:
          type: string
          maxLength: 40
          minLength: 1
        description: Only answers to this addition, such as `3+4`.
      - in: query
        name: family
        schema:
          enum:
          - plus_one
          - plus_two
          - doubles
          - near_doubles
          - bonds_to_ten
          - plus_ten
          - bridging_ten
          type: string
          minLength: 1
        description: Only answers in this family.
      - in: query
        name: correct
        schema:
          type: boolean
        description: Only right answers, or only wrong ones and passes.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Only answers given by the end of this day.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProgressAnswerPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/progress/answers:
    get:
      operationId: listClassAnswers
      description: |-
        Lists the answers of the class's present pupils, newest first, wherever they gave them.

        An archived class's list ends at its archiving.

        It is within the scope `read`.
      summary: List a class's answers
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      - in: query
        name: fact
        schema:
          type: string
          maxLength: 40
          minLength: 1
        description: Only answers to this addition, such as `3+4`.
      - in: query
        name: family
        schema:
          enum:
          - plus_one
          - plus_two
          - doubles
          - near_doubles
          - bonds_to_ten
          - plus_ten
          - bridging_ten
          type: string
          minLength: 1
        description: Only answers in this family.
      - in: query
        name: correct
        schema:
          type: boolean
        description: Only right answers, or only wrong ones and passes.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Only answers given by the end of this day.
      - in: query
        name: pupil_id
        schema:
          type: string
          maxLength: 64
          minLength: 1
        description: Only this pupil's answers.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProgressAnswerPage'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/answers:
    get:
      operationId: listSchoolAnswers
      description: |-
        Lists every pupil's answers in the order in which they were stored, for a school admin.

        The last page has a `resume`. Sent as `cursor` at any later time and with any token, it gives the
        answers stored since, with none missed or repeated.

        It is within the scope `read`.
      summary: Follow a school's answers
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 5000
          minimum: 1
          default: 500
        description: The most results to give.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolAnswers'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          description: |-
            * `out_of_scope`: This cannot be done with a school’s key, or from a pupil’s home device.
            * `admin_required`: Only an admin of the school can do this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/progress:
    get:
      operationId: getMyProgress
      description: |-
        Reports how well the caller knows each fact and family. Any player has a report.

        What they know follows from their answers alone. Games count only as activity.

        It is within the scope `home`.
      summary: Get my progress
      parameters:
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Report as at the end of this day. Today by default, and at the
          latest.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProgress'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/children/{child_id}/progress:
    get:
      operationId: getChildProgress
      description: Reports a child's progress, as their own `/me/progress` does.
      summary: Get a child's progress
      parameters:
      - in: path
        name: child_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The child's id.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Report as at the end of this day. Today by default, and at the
          latest.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProgress'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/pupils/{pupil_id}/progress:
    get:
      operationId: getPupilProgress
      description: |-
        Reports a pupil's progress to their teachers and school admins. The pupil has `/me/progress`.

        It is within the scope `read`.
      summary: Get a pupil's progress
      parameters:
      - in: path
        name: pupil_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The pupil's id.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Report as at the end of this day. Today by default, and at the
          latest.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProgress'
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/classes/{class_id}/progress:
    get:
      operationId: getClassProgress
      description: |-
        Reports how well each pupil knows each fact family, and who needs help with what, and why.

        The CSV file has a row for each pupil. The xlsx file also has the help list and each pupil's facts.
        Headings follow `Accept-Language`, and each download goes into the audit log.

        It is within the scope `read`.
      summary: Get a class's progress
      parameters:
      - in: path
        name: class_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The class's id.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Report as at the end of this day. Today by default, and at the
          latest.
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          - xlsx
          type: string
          default: json
          minLength: 1
        description: '`csv` and `xlsx` give a download.'
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassProgress'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/schools/{school_id}/progress:
    get:
      operationId: getSchoolProgress
      description: |-
        Sums up each live class, by name. A school admin sees them all, and a teacher their own.

        A CSV or xlsx file has a row for every class and one for the total, and goes into the audit log.

        It is within the scope `read`.
      summary: Get a school's progress, by class
      parameters:
      - in: path
        name: school_id
        schema:
          type: string
          pattern: ^(?!join$|match$)[a-z0-9]{1,64}$
        required: true
        description: The school's id.
      - in: query
        name: as_of
        schema:
          type: string
          format: date
        description: Report as at the end of this day. Today by default, and at the
          latest.
      - in: query
        name: format
        schema:
          enum:
          - json
          - csv
          - xlsx
          type: string
          default: json
          minLength: 1
        description: '`csv` and `xlsx` give a download.'
      - in: query
        name: cursor
        schema:
          type: string
          maxLength: 2000
          minLength: 1
        description: Where the page starts. The previous page's `next` has it.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
        description: The most results to give.
      tags:
      - Progress
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassSummaryPage'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: Done.
        '400':
          $ref: '#/components/responses/InvalidQuery'
        '401':
          $ref: '#/components/responses/NotSignedIn'
        '403':
          $ref: '#/components/responses/OutOfScope'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
components:
  schemas:
    Acceptance:
      type: object
      description: How to accept an invitation. It may be empty.
      properties:
        calls:
          type: boolean
          description: With false, a game that has calls is refused.
          nullable: true
      example:
        calls: true
      additionalProperties: false
    AnswerRecord:
      type: object
      description: An answer that a player gave in a game, as it is stored.
      properties:
        game_id:
          type: string
          description: The game in which it was given.
        event:
          type: integer
          description: The `seq` of the call, or of the event that showed the card,
            or 0 for the dealt hand.
        card:
          type: string
          description: The addition card's label.
        total:
          type: integer
          description: What the player answered.
        correct:
          type: boolean
          description: Whether that was right.
        elapsed_ms:
          type: integer
          description: How long it took, if it was timed.
        at:
          type: string
          format: date-time
          description: When it was given.
      required:
      - at
      - card
      - correct
      - event
      - game_id
      - total
    AnswersStored:
      type: object
      description: What became of a batch of answers.
      properties:
        stored:
          type: integer
          description: How many were new.
        repeated:
          type: integer
          description: How many had an id that was already known.
        refused:
          type: array
          items:
            $ref: '#/components/schemas/RefusedAnswer'
          description: The entries that were not valid. The others are stored without
            them.
      required:
      - refused
      - repeated
      - stored
    AssignedPupil:
      type: object
      description: How much of an assignment one pupil has done.
      properties:
        pupil_id:
          type: string
          description: The pupil's id.
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        games_done:
          type: integer
          description: Their games that count for it. It can pass the assignment's
            `games`.
        done:
          type: boolean
          description: Whether they have played enough.
      required:
      - done
      - first_name
      - games_done
      - label
      - pupil_id
    Assignment:
      type: object
      description: An assignment, as staff see it.
      properties:
        id:
          type: string
          description: The assignment's id.
        class_id:
          type: string
          description: Its class.
        title:
          type: string
          description: What it is called.
        kind:
          type: string
          description: |-
            The game to play. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
            * `practice`: No game, but practices.
        options:
          allOf:
          - $ref: '#/components/schemas/GameOptions'
          description: The options that it is played with.
        deck_id:
          type: string
          description: The deck that its cards were copied from.
        family:
          type: string
          description: The fact family that it practises.
        adaptive:
          type: boolean
          description: Whether each game's cards are drawn to suit its players.
        calls:
          type: boolean
          description: Whether it is played with calls.
        games:
          type: integer
          description: How many games, or practices, each pupil should play.
        due_date:
          type: string
          format: date
          description: Its last day, in the school's time zone.
        past_due:
          type: boolean
          description: Whether that day is over. Late games still count.
        created_at:
          type: string
          format: date-time
          description: When it was set.
        everyone:
          type: boolean
          description: Whether it is for the whole class, late joiners too.
        pupil_ids:
          type: array
          items:
            type: string
          description: The chosen pupils who are in the class, unless it is for everyone.
        pupils:
          type: array
          items:
            $ref: '#/components/schemas/AssignedPupil'
          description: Those it is for, by name.
        done_count:
          type: integer
          description: How many of them have played enough.
      required:
      - adaptive
      - calls
      - class_id
      - created_at
      - done_count
      - everyone
      - games
      - id
      - kind
      - options
      - past_due
      - pupils
      example:
        id: t7hw2cq5kn3xd6ym4bzr7vea
        class_id: c5ty3jn7bq2wk6xm4hzd7ape
        kind: memory
        options:
          pairs: 8
        family: doubles
        adaptive: false
        calls: true
        games: 3
        due_date: '2026-03-06'
        past_due: false
        created_at: '2026-03-02T09:15:00Z'
        everyone: true
        pupils:
        - pupil_id: u4kb6wm2xe7qz3hd5ncy2rvf
          first_name: Léa
          label: Léa
          games_done: 3
          done: true
        done_count: 1
    AssignmentChange:
      type: object
      description: The changes to make to an assignment. The game and its cards stay
        as they were set.
      properties:
        title:
          type: string
          description: What pupils see it called.
          maxLength: 100
          nullable: true
        games:
          type: integer
          maximum: 100
          minimum: 1
          description: How many games each pupil should play.
          nullable: true
        due_date:
          type: string
          format: date
          description: Its last day, in the school's time zone.
          nullable: true
        calls:
          type: boolean
          description: Have pupils call totals in the games that they start from now
            on.
          nullable: true
        clear_due_date:
          type: boolean
          description: Leave it with no due date.
          nullable: true
        pupil_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: Set it for these pupils only.
          maxItems: 500
          minItems: 1
          nullable: true
        everyone:
          type: boolean
          description: Set it for the whole class, late joiners too.
          nullable: true
      example:
        due_date: '2026-03-13'
      additionalProperties: false
    AssignmentPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Assignment'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    AuditEntry:
      type: object
      description: Something done to a school's data. It names no pupil, so it outlives
        an erasure.
      properties:
        id:
          type: string
          description: The entry's id.
        at:
          type: string
          format: date-time
          description: When it was done.
        action:
          type: string
          description: |-
            What was done. More values may be added.

            * `school_exported`: The school's data was exported.
            * `school_report_exported`: The school's progress by class was downloaded as a file.
            * `retention_changed`: The school's `retention_days` was changed.
            * `staff_joined`: A player joined the staff.
            * `staff_role_changed`: A member of staff was given another role.
            * `staff_removed`: A member of staff was removed, or left if they are the actor too.
            * `roster_imported`: A roster was imported into the school.
            * `class_code_changed`: A class was given a new code.
            * `class_cards_renewed`: A class's cards were renewed, since someone who could copy them lost access.
            * `class_reopened`: A class's picture sign-in was reopened.
            * `class_signed_out`: A class's pupils were signed out.
            * `class_report_exported`: A class's progress was downloaded as a file.
            * `class_letters_made`: Home codes were made for some or all of a class's pupils.
            * `class_teachers_changed`: A class was given other teachers.
            * `class_moved_up`: A class was made, with the pupils of the one in `class_id`.
            * `class_archived`: A class was archived.
            * `class_restored`: An archived class was restored, with its pupils.
            * `class_erased`: A class was deleted, or purged by the retention setting.
            * `pupil_enrolled`: One of the school's pupils was put in the class in `class_id`.
            * `pupil_withdrawn`: A pupil was taken out of the class in `class_id`.
            * `pupil_exported`: A pupil's data was exported.
            * `pupil_erased`: A pupil was erased, or purged by the retention setting.
            * `pupil_reset`: A pupil was given new pictures and a new card.
            * `pupil_unlocked`: A pupil's pictures were unlocked.
            * `pupil_linked`: The actor linked their account to a pupil, with a home code.
            * `pupil_unlinked`: A parent's link to a pupil was ended.
            * `key_made`: One of the school's keys was made.
            * `key_ended`: One of the school's keys was ended.
            * `links_withdrawn`: An admin withdrew others' links to a game's replay, or all of the school's.
        subject_id:
          type: string
          description: The id of the school, class, pupil, game, key or member of
            staff that it was done to.
        subject_name:
          type: string
          description: The name of a key or a member of staff, even after they have
            gone, unless they are erased.
        class_id:
          type: string
          description: The class that a pupil joined or left, or that was moved up.
        actor_id:
          type: string
          description: Who did it. Absent if the server did it by itself.
        actor_name:
          type: string
          description: Their name, unless they have been erased.
        by_key:
          type: boolean
          description: Present if the actor is one of the school's keys.
      required:
      - action
      - at
      - id
      - subject_id
    AuditEntryPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AuditEntry'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Award:
      type: object
      description: A cat in a player's album. None is ever taken back.
      properties:
        code:
          type: string
          description: |-
            What it is for. More values may be added.

            * `days_3`: Answered on 3 days, in a row or not.
            * `days_7`: Answered on 7 days, in a row or not.
            * `days_14`: Answered on 14 days, in a row or not.
            * `days_30`: Answered on 30 days, in a row or not.
            * `family_plus_one`: Plus one became secure.
            * `family_plus_two`: Plus two became secure.
            * `family_doubles`: Doubles became secure.
            * `family_near_doubles`: Near doubles became secure.
            * `family_bonds_to_ten`: Bonds to ten became secure.
            * `family_plus_ten`: Plus ten became secure.
            * `family_bridging_ten`: Bridging ten became secure.
            * `target_5`: Knew every fact with a total up to 5.
            * `target_10`: Knew every fact with a total up to 10.
            * `target_20`: Knew every fact with a total up to 20.
        earned_at:
          type: string
          format: date-time
          description: When the answer that earned it was given.
      required:
      - code
      - earned_at
    Block:
      type: object
      description: A player who is blocked.
      properties:
        player_id:
          type: string
          description: The blocked player.
        name:
          type: string
          description: Their name as the caller reads it in the last game before the
            block, or else their alias.
        created_at:
          type: string
          format: date-time
          description: When they were blocked.
      required:
      - created_at
      - name
      - player_id
      example:
        player_id: p7fy3ul2gq6bxe5sr4ndom7a
        name: Sam
        created_at: '2026-03-02T09:14:00Z'
    BlockPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Block'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Card:
      type: object
      description: An addition card or a sum card.
      properties:
        label:
          type: string
          description: What the card shows, and its name in requests.
        value:
          type: integer
          description: What it is worth.
        addends:
          type: array
          items:
            type: integer
          description: The two numbers of an addition card. A sum card has none.
      required:
      - label
      - value
      example:
        label: 3+4
        value: 7
        addends:
        - 3
        - 4
    ChildDetails:
      type: object
      description: What a parent sets for a child.
      properties:
        display_name:
          type: string
          description: Shown within a family, and between two accounts who join by
            code. Others see the alias.
          maxLength: 60
          nullable: true
        calls:
          type: boolean
          description: Whether apps should ask for games with calls. On by default.
          nullable: true
        time_zone:
          type: string
          description: Where the child's days begin. By default the parent's.
          maxLength: 64
          nullable: true
        totals_up_to:
          description: 'The largest total that is taught: 5, 10 or 20. By default
            20.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          allOf:
          - $ref: '#/components/schemas/TotalsUpTo'
        language:
          type: string
          description: Their own language, such as `es`, from `GET /server`. By default
            they have none.
          maxLength: 16
          nullable: true
        plays_with:
          description: Whom the child may meet. By default `friends`.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/PlaysWith'
        listed:
          type: boolean
          description: Allows public leaderboards and public games, by alias. Off
            by default.
          nullable: true
        guest_token:
          type: string
          description: 'Only when adding: a guest''s token. That guest becomes the
            child, with the same id, history and token. Their decks pass to the parent.
            They lose their e-mail, share links, friends and waiting games.'
          maxLength: 200
          nullable: true
      example:
        display_name: Sam
      additionalProperties: false
    ChildDevice:
      type: object
      description: The device that a child's token is for.
      properties:
        device_name:
          type: string
          description: What `GET /tokens` calls this device, such as `Kitchen tablet`.
          maxLength: 60
          nullable: true
      example:
        device_name: Kitchen tablet
      additionalProperties: false
    ClassChange:
      type: object
      description: The changes to make to a class. `teacher_ids` replaces all its
        teachers.
      properties:
        name:
          type: string
          description: No two live classes of a school may share it.
          maxLength: 100
          nullable: true
        teacher_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: Its teachers, from the school's staff.
          maxItems: 50
          nullable: true
        ask_totals:
          type: boolean
          description: Whether its pupils' games ask for totals. On by default.
          nullable: true
        calls:
          type: boolean
          description: Whether apps should ask for calls for its pupils. On by default.
          nullable: true
        show_leaderboard:
          type: boolean
          description: Whether its pupils see its leaderboard. Off by default.
          nullable: true
        totals_up_to:
          description: 'The largest total that is taught: 5, 10 or 20. By default
            20.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          allOf:
          - $ref: '#/components/schemas/TotalsUpTo'
        fast_seconds:
          type: integer
          maximum: 600
          minimum: 0
          description: The seconds within which an answer is fluent. By default 6.
            0 is untimed.
          nullable: true
        archived:
          type: boolean
          description: Archive the class, or restore it.
          nullable: true
        keep_cards:
          type: boolean
          description: Keep the codes and cards of the classes that someone loses.
            For school admins only.
          nullable: true
      example:
        show_leaderboard: true
      additionalProperties: false
    ClassFact:
      type: object
      description: How well a class knows one fact.
      properties:
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        fact:
          type: string
          description: The addition's label.
        states:
          allOf:
          - $ref: '#/components/schemas/StateCounts'
          description: The pupils, by their state in it.
      required:
      - attempts
      - correct
      - fact
      - states
    ClassFamily:
      type: object
      description: How well a class knows one family.
      properties:
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        family:
          type: string
          description: |-
            The fact family. More values may be added.

            * `plus_one`: Plus one
            * `plus_two`: Plus two
            * `doubles`: Doubles
            * `near_doubles`: Near doubles
            * `bonds_to_ten`: Bonds to ten
            * `plus_ten`: Plus ten
            * `bridging_ten`: Bridging ten
        name:
          type: string
          description: Its name, in the language of `Accept-Language`.
        example_fact:
          type: string
          description: An addition that shows what the family is.
        states:
          allOf:
          - $ref: '#/components/schemas/StateCounts'
          description: The pupils, by their state in it.
      required:
      - attempts
      - correct
      - example_fact
      - family
      - name
      - states
    ClassGrowth:
      type: object
      description: A class's growth since placement, over the pupils who have finished
        a practice.
      properties:
        pupil_count:
          type: integer
          description: How many pupils have finished a practice.
        placement_chance:
          type: number
          format: double
          description: Their mean `chance` at placement.
        chance:
          type: number
          format: double
          description: Their mean `chance` now.
      required:
      - chance
      - placement_chance
      - pupil_count
    ClassNames:
      type: object
      description: A class's name, and its pupils' names to choose from when signing
        in.
      properties:
        class_name:
          type: string
          description: The class's name.
        pupils:
          type: array
          items:
            $ref: '#/components/schemas/PupilName'
          description: Its pupils, by name.
      required:
      - class_name
      - pupils
      example:
        class_name: Year 2
        pupils:
        - id: u4kb6wm2xe7qz3hd5ncy2rvf
          name: Léa M.
    ClassProgress:
      type: object
      description: A class's pupils by families, and who needs help with what.
      properties:
        pupil_count:
          type: integer
          description: How many pupils there are.
        active_count:
          type: integer
          description: How many of them answered or played in the week.
        week_minutes:
          type: number
          format: double
          description: The sum of each one's minutes in the week.
        reached_count:
          type: integer
          description: How many of them know every fact of their target.
        help_count:
          type: integer
          description: How many of them are on the help list, or have a concern.
        growth:
          allOf:
          - $ref: '#/components/schemas/ClassGrowth'
          description: Growth since placement, once one has finished a practice.
        as_of:
          type: string
          format: date
          description: The last day that the report covers.
        time_zone:
          type: string
          description: 'The zone in which its days and weeks begin: the school''s,
            or the player''s.'
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        games:
          type: integer
          description: Games finished. A game counts once for each pupil in it.
        wins:
          type: integer
          description: Games won.
        minutes:
          type: number
          format: double
          description: Time spent in games and practices, with long pauses left out.
        games_played:
          type: integer
          description: 'For a class: games finished, each counted once.'
        minutes_played:
          type: number
          format: double
          description: 'For a class: minutes, with each game counted once.'
        class_id:
          type: string
          description: The class's id.
        name:
          type: string
          description: Its name.
        states:
          allOf:
          - $ref: '#/components/schemas/StateCounts'
          description: All its pupils' facts, by state.
        families:
          type: array
          items:
            $ref: '#/components/schemas/ClassFamily'
          description: Every family.
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/ProgressWeek'
          description: Up to 52 weeks, oldest first, from the first with any activity.
        pupils:
          type: array
          items:
            $ref: '#/components/schemas/PupilProgress'
          description: Those now in the class, by name.
        facts:
          type: array
          items:
            $ref: '#/components/schemas/ClassFact'
          description: The 100 facts of the grid, row by row, then any other answered.
        help:
          type: array
          items:
            $ref: '#/components/schemas/PupilHelpNeed'
          description: One entry for each pupil and family that needs help, by name.
        concerns:
          type: array
          items:
            $ref: '#/components/schemas/PupilConcern'
          description: One entry for each pupil and concern, the most serious first.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/PupilGroup'
          description: Pupils with the same need, the most urgent first.
        reached:
          type: array
          items:
            $ref: '#/components/schemas/ReachedTarget'
          description: Who has reached their target, the smallest target first.
      required:
      - active_count
      - as_of
      - attempts
      - class_id
      - concerns
      - correct
      - facts
      - families
      - games
      - groups
      - help
      - help_count
      - minutes
      - name
      - pupil_count
      - pupils
      - reached
      - reached_count
      - states
      - time_zone
      - week_minutes
      - weeks
      - wins
    ClassStanding:
      type: object
      description: One pupil on a class's leaderboard.
      properties:
        rank:
          type: integer
          description: '1 is best. Equal values share a rank: two pupils ranked 1
            are followed by rank 3.'
        player_id:
          type: string
          description: The pupil's id.
        name:
          type: string
          description: Their first name, with the least that tells namesakes apart.
        value:
          type: integer
          description: Their games, wins or facts.
      required:
      - name
      - player_id
      - rank
      - value
      example:
        rank: 1
        player_id: u4kb6wm2xe7qz3hd5ncy2rvf
        name: Léa M.
        value: 12
    ClassStandingPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClassStanding'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    ClassSummary:
      type: object
      description: A class as a whole. Games, wins and minutes cover the report's
        weeks.
      properties:
        pupil_count:
          type: integer
          description: How many pupils there are.
        active_count:
          type: integer
          description: How many of them answered or played in the week.
        week_minutes:
          type: number
          format: double
          description: The sum of each one's minutes in the week.
        reached_count:
          type: integer
          description: How many of them know every fact of their target.
        help_count:
          type: integer
          description: How many of them are on the help list, or have a concern.
        growth:
          allOf:
          - $ref: '#/components/schemas/ClassGrowth'
          description: Growth since placement, once one has finished a practice.
        as_of:
          type: string
          format: date
          description: The last day that the report covers.
        time_zone:
          type: string
          description: 'The zone in which its days and weeks begin: the school''s,
            or the player''s.'
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        games:
          type: integer
          description: Games finished. A game counts once for each pupil in it.
        wins:
          type: integer
          description: Games won.
        minutes:
          type: number
          format: double
          description: Time spent in games and practices, with long pauses left out.
        games_played:
          type: integer
          description: 'For a class: games finished, each counted once.'
        minutes_played:
          type: number
          format: double
          description: 'For a class: minutes, with each game counted once.'
        class_id:
          type: string
          description: The class's id.
        name:
          type: string
          description: Its name.
        states:
          allOf:
          - $ref: '#/components/schemas/StateCounts'
          description: All its pupils' facts, by state.
        families:
          type: array
          items:
            $ref: '#/components/schemas/ClassFamily'
          description: Every family.
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/ProgressWeek'
          description: Up to 52 weeks, oldest first, from the first with any activity.
      required:
      - active_count
      - as_of
      - attempts
      - class_id
      - correct
      - families
      - games
      - help_count
      - minutes
      - name
      - pupil_count
      - reached_count
      - states
      - time_zone
      - week_minutes
      - weeks
      - wins
    ClassSummaryPage:
      type: object
      description: One page of a school's classes, with the total of them all.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClassSummary'
          description: This page's classes.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
        total:
          allOf:
          - $ref: '#/components/schemas/Overview'
          description: The pupils of every page. One in several classes counts as
            in the newest.
      required:
      - results
      - total
    ClassTables:
      type: object
      description: The tables that a request seated or stopped.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          description: Their games, in order.
      required:
      - results
    CodeExchange:
      type: object
      description: What a browser came back with, and what it kept from the flow's
        beginning.
      properties:
        provider:
          type: string
          description: The id of one of the `providers` of `GET /server`.
          maxLength: 32
        redirect_uri:
          type: string
          description: Where the browser comes back to, as registered with the provider.
          maxLength: 1000
        code:
          type: string
          description: The `code` that the provider added to that address.
          maxLength: 8192
        code_verifier:
          type: string
          description: The `code_verifier` that `beginCodeFlow` gave.
          maxLength: 128
        nonce:
          type: string
          description: The `nonce` that `beginCodeFlow` gave.
          maxLength: 256
      required:
      - code
      - code_verifier
      - nonce
      - provider
      - redirect_uri
      example:
        provider: google
        redirect_uri: https://cards.example.org/sign-in/google
        code: 4/0AbCd
        code_verifier: dBjftJeZ4CVP
        nonce: Jx0v3kQ8mZp5Tn2cW7yLr4bHd9sGf6aEu1iOq_N-XwA.1vBq2K.c3Rk8yPz0mWf5nLx7bVq2hJd9tGs4aEu6iOr1_N-YwB
      additionalProperties: false
    CodeFlow:
      type: object
      description: A code flow that has begun. The browser keeps it until it is back.
      properties:
        url:
          type: string
          description: Where to send the browser.
        state:
          type: string
          description: The browser must come back with this `state`. If it does not,
            stop.
        nonce:
          type: string
          description: The nonce that the ID token will hold.
        code_verifier:
          type: string
          description: The secret without which the code is useless. Never put it
            in an address.
        expires_at:
          type: string
          format: date-time
          description: When the flow can no longer be finished.
      required:
      - code_verifier
      - expires_at
      - nonce
      - state
      - url
    Concern:
      type: object
      description: A difficulty that is not about one fact family, such as guessing.
      properties:
        reason:
          type: string
          description: |-
            What it is. More values may be added.

            * `weak_overall`: Wrong often, in many families.
            * `guessing`: Mostly wrong, fast and far off.
            * `reversed_digits`: Types the right total's digits the wrong way round.
        detail:
          type: string
          description: The same as a sentence for an adult, in the language of `Accept-Language`.
        facts:
          type: array
          items:
            type: string
          description: For `weak_overall`, the facts to begin with. Otherwise those
            that show it.
      required:
      - detail
      - facts
      - reason
    Confirmation:
      type: object
      description: A token's confirmation.
      properties:
        confirmed_until:
          type: string
          format: date-time
          description: When the token will need to be confirmed again.
      required:
      - confirmed_until
    CorrectedClass:
      type: object
      description: One of a preview's `classes`.
      properties:
        name:
          type: string
          description: Its name, as in the pupils' `class_names`.
          maxLength: 2000
        outside_key:
          type: string
          description: As the preview gave it, so that the class's id is kept.
          maxLength: 64
          nullable: true
      required:
      - name
      additionalProperties: false
    CorrectedPupil:
      type: object
      description: One of a preview's `pupils`, as a person has corrected it.
      properties:
        row:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The number by which the reply names it. By default, its place
            from 1.
          nullable: true
        first_name:
          type: string
          description: The first name. An empty one is a row's error.
          maxLength: 2000
        last_name:
          type: string
          description: The last name, if any.
          maxLength: 2000
          nullable: true
        class_names:
          type: array
          items:
            type: string
            maxLength: 2000
          description: By default, `class_id`.
          maxItems: 50
          nullable: true
        outside_key:
          type: string
          description: As the preview gave it, so that the outside id is kept.
          maxLength: 64
          nullable: true
        pupil_id:
          type: string
          description: The pupil whom this row is, or `new` for none of its namesakes.
          maxLength: 64
          nullable: true
      required:
      - first_name
      additionalProperties: false
    CorrectedRoster:
      type: object
      description: 'A class list as JSON. A preview may be sent back whole: its other
        fields are passed over.'
      properties:
        pupils:
          type: array
          items:
            $ref: '#/components/schemas/CorrectedPupil'
          description: The pupils to import.
          maxItems: 20000
          minItems: 1
        classes:
          type: array
          items:
            $ref: '#/components/schemas/CorrectedClass'
          description: The classes that have ids.
          maxItems: 5000
          nullable: true
        changes_only:
          type: boolean
          description: As the preview gave it. A sync refuses a delta's list.
          nullable: true
      required:
      - pupils
      example:
        pupils:
        - first_name: Ann
          last_name: Lee
          class_names:
          - 2B
      additionalProperties: false
    CredentialsChange:
      type: object
      description: |-
        New credentials.

        A guest gives a username and a password. An account gives its present password and a new one.
      properties:
        username:
          type: string
          description: Letters, digits and `@ . + - _`. Case does not matter.
          maxLength: 150
          minLength: 3
          nullable: true
        password:
          type: string
          description: The new password, of at least 8 characters.
          maxLength: 256
          minLength: 8
        current_password:
          type: string
          description: Required of an account that has one.
          maxLength: 256
          nullable: true
        email:
          type: string
          description: Used only to reset a forgotten password, once it is verified.
          maxLength: 254
          nullable: true
        protected:
          type: boolean
          description: Whether an account's sensitive changes need `POST /me/confirm`
            first. On by default.
          nullable: true
        device_name:
          type: string
          description: What `GET /tokens` calls this device, such as `Kitchen tablet`.
          maxLength: 60
          nullable: true
      required:
      - password
      example:
        username: sam.parent
        password: three plus four
      additionalProperties: false
    DayRecord:
      type: object
      description: What the player answered on one date.
      properties:
        date:
          type: string
          format: date
          description: The date.
        zone:
          type: string
          description: The time zone that the player had then.
        began_at:
          type: string
          format: date-time
          description: When its first answer was given.
        answers:
          type: integer
          description: Answers given.
        correct:
          type: integer
          description: How many of them were right.
        seconds:
          type: number
          format: double
          description: Time spent in practices, with long pauses left out.
      required:
      - answers
      - began_at
      - correct
      - date
      - seconds
      - zone
    Deal:
      type: object
      description: The board as it was dealt, with every card visible.
      properties:
        memory:
          allOf:
          - $ref: '#/components/schemas/MemoryBoard'
          description: The board, when `kind` is `memory`.
        war:
          allOf:
          - $ref: '#/components/schemas/WarBoard'
          description: The board, when `kind` is `war`.
        quick:
          allOf:
          - $ref: '#/components/schemas/QuickBoard'
          description: The board, when `kind` is `quick`.
    Deck:
      type: object
      description: A set of cards to play with.
      properties:
        id:
          type: string
          description: The deck's id. The built-in deck's is `box`.
        name:
          type: string
          description: Its name.
        built_in:
          type: boolean
          description: Whether it comes with the service, and so cannot be changed.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Its cards.
        recipe:
          allOf:
          - $ref: '#/components/schemas/Recipe'
          description: Present if it was made from a recipe.
        games:
          type: array
          items:
            $ref: '#/components/schemas/DeckGame'
          description: Which games it can serve, and why not the others.
        created_at:
          type: string
          format: date-time
          description: When it was made, unless it is built in.
      required:
      - built_in
      - cards
      - games
      - id
      - name
      example:
        id: d3wa6kq7zr2hc5ym4xbt7ueo
        name: Sevens
        built_in: false
        cards:
        - label: 3+4
          value: 7
          addends:
          - 3
          - 4
        - label: '7'
          value: 7
        games:
        - kind: war
          playable: true
        created_at: '2026-03-02T09:14:30Z'
    DeckChange:
      type: object
      description: The changes to make to a deck. New cards or a new recipe replace
        all the cards.
      properties:
        name:
          type: string
          description: The deck's name.
          maxLength: 100
          nullable: true
        cards:
          type: array
          items:
            type: string
            maxLength: 40
          description: Labels. Repeats are allowed.
          maxItems: 500
          minItems: 2
          nullable: true
        recipe:
          allOf:
          - $ref: '#/components/schemas/NewRecipe'
          description: Instead of `cards`.
          nullable: true
      example:
        name: Small doubles
      additionalProperties: false
    DeckGame:
      type: object
      description: Whether a deck can serve one kind of game, at its smallest table.
      properties:
        kind:
          type: string
          description: |-
            The kind of game. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        playable:
          type: boolean
          description: Whether the game can be played with the deck.
        reason:
          type: string
          description: |-
            Why it cannot be played. More values may be added.

            * `too_few_pairs`: Too few totals have both an addition card and a sum card.
            * `too_few_cards`: It has too few cards.
            * `too_few_neighbours`: Too few of its cards are worth one more or one less than another.
            * `equal_totals`: So many of its cards have one total that every round could be a tie.
        detail:
          type: string
          description: The same as a sentence, fit to show a person.
      required:
      - kind
      - playable
    DeckPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Deck'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    DeclineRecord:
      type: object
      description: An invitation that the player declined within the last day.
      properties:
        game_id:
          type: string
          description: The game.
        inviter_id:
          type: string
          description: Who had asked.
        expires_at:
          type: string
          format: date-time
          description: Until when they may not ask again.
      required:
      - expires_at
      - game_id
      - inviter_id
    Device:
      type: object
      description: A signed-in device, which is to say a valid token. The token itself
        is not stored.
      properties:
        id:
          type: string
          description: The token's id.
        player_id:
          type: string
          description: 'Whose it is: the caller''s, a child''s or a linked pupil''s.'
        device_name:
          type: string
          description: The name that was given at sign-in.
        created_at:
          type: string
          format: date-time
          description: When it was issued.
        last_used_at:
          type: string
          format: date-time
          description: When it was last used for anything but a move, to within an
            hour.
        current:
          type: boolean
          description: Whether this request was sent with it.
      required:
      - created_at
      - current
      - id
      - last_used_at
      - player_id
    DevicePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Device'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    EarlyStart:
      type: object
      description: The bots that take the open seats of a game that starts early.
        It may be empty.
      properties:
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotLevel'
          description: Bots for open seats. The rest are dropped.
          maxItems: 5
          nullable: true
      example:
        bots:
        - easy
      additionalProperties: false
    EmailCode:
      type: object
      description: The code that was mailed to the account's address.
      properties:
        code:
          type: string
          description: Case, spaces and hyphens do not matter.
          maxLength: 60
      required:
      - code
      example:
        code: K7M2QXRD4
      additionalProperties: false
    FactProgress:
      type: object
      description: How well a player knows one fact.
      properties:
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        fact:
          type: string
          description: The addition's label. 3+4 and 4+3 are two facts.
        state:
          type: string
          description: |-
            How well it is known. More values may be added.

            * `unknown`: Not answered yet, so there is no evidence either way.
            * `struggling`: Wrong several times lately.
            * `learning`: Answered, and neither secure nor struggling.
            * `secure`: Reliably right.
            * `fluent`: Secure, and recalled fast, or untimed.
        median_ms:
          type: integer
          description: The median time of its last seven timed answers.
        chance:
          type: number
          format: double
          description: 'Once answered: the chance, from 0 to 1, that the next answer
            is right.'
        provisional:
          type: boolean
          description: 'Once answered: whether there is still little evidence for
            its state.'
        review_due:
          type: boolean
          description: 'Once answered: whether it was known, and is due to be asked
            again.'
      required:
      - attempts
      - correct
      - fact
      - state
      example:
        fact: 3+4
        state: fluent
        attempts: 5
        correct: 4
        median_ms: 2100
        chance: 0.9
    FamilyCell:
      type: object
      description: How well a player knows one family.
      properties:
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        family:
          type: string
          description: |-
            The fact family. More values may be added.

            * `plus_one`: Plus one
            * `plus_two`: Plus two
            * `doubles`: Doubles
            * `near_doubles`: Near doubles
            * `bonds_to_ten`: Bonds to ten
            * `plus_ten`: Plus ten
            * `bridging_ten`: Bridging ten
        state:
          type: string
          description: |-
            How well it is known. More values may be added.

            * `unknown`: Not answered yet, so there is no evidence either way.
            * `struggling`: Wrong several times lately.
            * `learning`: Answered, and neither secure nor struggling.
            * `secure`: Reliably right.
            * `fluent`: Secure, and recalled fast, or untimed.
        chance:
          type: number
          format: double
          description: 'Once answered: the mean chance of a right answer, over its
            facts.'
        provisional:
          type: boolean
          description: 'Once answered: whether there is still little evidence for
            its state.'
      required:
      - attempts
      - correct
      - family
      - state
    FamilyProgress:
      type: object
      description: How well a player knows one family, and what is in it.
      properties:
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        family:
          type: string
          description: |-
            The fact family. More values may be added.

            * `plus_one`: Plus one
            * `plus_two`: Plus two
            * `doubles`: Doubles
            * `near_doubles`: Near doubles
            * `bonds_to_ten`: Bonds to ten
            * `plus_ten`: Plus ten
            * `bridging_ten`: Bridging ten
        name:
          type: string
          description: Its name, in the language of `Accept-Language`.
        example_fact:
          type: string
          description: An addition that shows what the family is.
        state:
          type: string
          description: |-
            How well it is known. More values may be added.

            * `unknown`: Not answered yet, so there is no evidence either way.
            * `struggling`: Wrong several times lately.
            * `learning`: Answered, and neither secure nor struggling.
            * `secure`: Reliably right.
            * `fluent`: Secure, and recalled fast, or untimed.
        chance:
          type: number
          format: double
          description: 'Once answered: the mean chance of a right answer, over its
            facts.'
        provisional:
          type: boolean
          description: 'Once answered: whether there is still little evidence for
            its state.'
        facts:
          type: array
          items:
            type: string
          description: Its facts in the grid.
        states:
          allOf:
          - $ref: '#/components/schemas/StateCounts'
          description: Those facts, by state.
      required:
      - attempts
      - correct
      - example_fact
      - facts
      - family
      - name
      - state
      - states
    FieldError:
      type: object
      description: What is wrong with one field of a request.
      properties:
        field:
          type: string
          description: Its name, such as `seat_count`, `memory.pairs` or `cards[3]`.
        code:
          type: string
          description: |-
            What is wrong. More values may be added.

            * `required`: This field is required.
            * `unknown_field`: There is no such field.
            * `not_text`: This must be text.
            * `not_whole_number`: This must be a whole number.
            * `not_boolean`: This must be true or false.
            * `not_list`: This must be a list.
            * `not_object`: This must be an object.
            * `null`: A list cannot hold null.
            * `blank`: This cannot be empty.
            * `too_short`: This needs at least … characters.
            * `too_long`: This may have … characters at most.
            * `control_character`: Text cannot hold control characters.
            * `out_of_range`: This must be from … to ….
            * `wrong_length`: This list must have … to … items.
            * `invalid_choice`: This must be one of: ….
            * `invalid_date`: This must be a date from 2000 to 2999, such as 2026-03-02.
            * `invalid_cursor`: This cursor did not come from this list.
            * `unknown_id`: Nothing that you can use has this id.
            * `invalid_username`: Use only letters, digits and @ . + - _
            * `invalid_email`: This is not an e-mail address.
            * `common_password`: Many people use this password. Choose one that is harder to guess.
            * `not_a_guest`: This is not a guest's token.
            * `wrong_code`: This code is wrong, used or too old.
            * `wrong_password`: This is not your present password.
            * `unknown_provider`: This server has no such provider. GET /server lists them.
            * `invalid_url`: This must be an http or https address.
            * `invalid_card`: Write a card as 3+4 (each number 0 to 100) or as 7 (0 to 200).
            * `cards_or_recipe`: Give either cards or a recipe.
            * `empty_recipe`: No addition fits this recipe.
            * `too_few_pairs`: This game needs … pairs with different totals, and the deck has ….
            * `too_few_cards`: This game needs … cards, and the deck has ….
            * `too_few_neighbours`: This game needs … cards worth one more or one less than another, and the deck has ….
            * `equal_totals`: Too many cards make …, so every round could be a tie. This game needs other totals too.
            * `seats_out_of_range`: This game is for … to … players.
            * `too_few_seats`: The players named need … seats.
            * `invited_twice`: This player is invited already.
            * `too_many_bots`: There are more bots than open seats (…).
            * `other_kind`: This does not apply to a game of kind ….
            * `no_such_board`: The game … has no leaderboard for ….
            * `all_time_only`: Ratings are kept for all time only.
            * `turns_only`: This applies only to the leaderboard of turns.
            * `invalid_time_zone`: This must be a time zone such as Europe/Paris.
            * `pupils_moved_on`: Some of these pupils have gone on to a colleague's class. Only an admin can bring them back.
            * `card_or_pictures`: Give either card_secret, or class_code, pupil_id and pictures.
            * `one_source_of_cards`: Give only one of deck_id, family and adaptive.
            * `not_together`: This cannot be given with ….
            * `set_by_assignment`: The assignment sets this otherwise. Leave it out.
            * `other_assignment`: This assignment is of kind …, and cannot be played here.
            * `not_assigned`: The assignment is not set for this pupil.
            * `seated_twice`: This pupil already has a seat.
            * `nobody_to_seat`: There is no pupil to seat.
            * `invalid_answer_id`: Use only letters, digits, _ and -.
            * `invalid_moment`: Write a time with its offset, as 2026-03-02T09:15:00Z.
            * `not_an_addition`: This must be an addition, such as 3+4.
            * `missing_name`: This row has no first name.
            * `not_a_name`: This is a number, a date, an address or a title, and not a name.
            * `no_saved_value`: A formula for this name has failed or has no saved value. Type the name, or mend the workbook.
            * `name_too_long`: The name of a pupil or a class can have … characters.
            * `garbled_name`: A name holds control characters or damaged accents. Type it again.
            * `extra_cells`: This row has more cells than the header. Put quotation marks round a cell that holds the separator.
            * `rounded_id`: A spreadsheet has rounded this id, as in 1.2E+11. Export the list again.
            * `repeated_id`: Row … has the same id and another name.
            * `undescribed_class`: This pupil is enrolled in a class that the zip does not list. Send a full export.
            * `in_too_many_classes`: A roster can put a pupil in … classes.
            * `ambiguous_pupil`: The school already has a pupil of this name. Say whether this is the same child or a new one.
            * `not_your_class`: The name “…” is taken by a class that you do not teach. Use another, or ask an admin.
            * `not_your_pupil`: This id is in use outside your classes. Ask an admin to import this row.
            * `class_needed`: This row names no class. Choose one of yours with class_id.
            * `no_room_in_class`: “…” is full. A class can have … pupils.
            * `some_without_class`: Only some rows name a class. If a class is written once for several pupils, as in merged cells, repeat it on each row.
            * `all_ended`: All the file's end dates have passed, so it was read as it stood on its last day. Check that it is this year's export.
            * `no_roles`: This file does not say who is a pupil, so staff and parents may be listed too. Send the whole zip, with roles.csv.
            * `unknown_column`: The file has no column with this heading or number.
            * `unknown_sheet`: The file has no list of this name.
            * `possible_sheet`: The `detail` is the name of a list to choose.
            * `unknown_school`: The file has no pupil of this school.
            * `repeated_row`: Another pupil has this row.
            * `empty_row`: This row of the file is empty.
            * `invalid_settlement`: This must be like 4:new,7:PUPIL_ID.
            * `unknown_doubt`: No doubt has the code “…”.
            * `not_a_candidate`: The pupil given for row … is not one of its candidates, or is given twice.
        detail:
          type: string
          description: The same as a sentence, fit to show a person.
      required:
      - code
      - detail
      - field
    Game:
      type: object
      description: A game, as the caller may see it.
      properties:
        id:
          type: string
          description: The game's id.
        kind:
          type: string
          description: |-
            Which game it is. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        status:
          type: string
          description: |-
            How far it has got. More values may be added.

            * `waiting`: A seat is still open.
            * `playing`: Under way.
            * `finished`: Over, with a `result`.
            * `abandoned`: Over, with no `result`.
        ranked:
          type: boolean
          description: Whether it counts for the leaderboards.
        unranked_reason:
          type: string
          description: |-
            Why it is not ranked. More values may be added.

            * `chosen_seed`: Its creator chose the seed, and so could know the deal.
            * `custom_deck`: It is not played with the built-in deck.
            * `either_pile`: It is played with the `either_pile` option.
            * `local_players`: One token plays several seats.
            * `bots`: A bot has a seat.
            * `stopped`: It was stopped.
            * `too_short`: A limit or a resignation ended it before every seat had moved 5 times.
            * `abandoned`: It was abandoned.
        join_code:
          type: string
          description: 'While a seat is open to anyone: the code with which to join.'
        can_start:
          type: boolean
          description: Present, and true, when the caller may start it early.
        can_stop:
          type: boolean
          description: Present, and true, once it has waited a minute for others who
            are away. `stop` then abandons it.
        can_stop_at:
          type: string
          format: date-time
          description: When `can_stop` becomes true, unless those who are away come
            back. No event marks it.
        public:
          type: boolean
          description: Whether its players were matched as strangers. They then see
            only aliases.
        rematch_id:
          type: string
          description: The rematch, while a player's offer of one stands.
        class_id:
          type: string
          description: The class whose teacher seated it. Its clocks start at the
            first move.
        assignment_id:
          type: string
          description: The assignment that it counts towards.
        calls:
          type: boolean
          description: Whether players call the totals of addition cards as part of
            their moves.
        ask_totals:
          type: boolean
          description: Whether clients should now and then ask for a total. Never
            with calls.
        deck_id:
          type: string
          description: The deck that its cards were copied from.
        options:
          allOf:
          - $ref: '#/components/schemas/GameOptions'
          description: The options that it is played with.
        seat_count:
          type: integer
          description: The number of seats.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: Every seat, in order.
        turn:
          type: integer
          description: The number of the pending decision, from 0.
        last_event:
          type: integer
          description: The `seq` of its newest event. It can be ahead of a page of
            events.
        to_move:
          type: array
          items:
            type: integer
          description: The seats that the game is waiting for.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Every move that the caller can make now.
        pending_calls:
          type: array
          items:
            $ref: '#/components/schemas/PendingCall'
          description: 'With calls, once started: the totals still owed.'
        result:
          allOf:
          - $ref: '#/components/schemas/GameResult'
          description: Present once it is finished.
        unplayed:
          type: boolean
          description: 'Present, and true, if the game counts as nobody''s win: it
            had no move, a stop or a clock ended it before each person had moved,
            or its winner is a pupil who never moved.'
        turn_seconds:
          type: integer
          description: The turn clock, if it has one.
        turn_deadline:
          type: string
          format: date-time
          description: When the server moves for a late seat.
        ends_at:
          type: string
          format: date-time
          description: When the game's time limit is up.
        expires_at:
          type: string
          format: date-time
          description: 'While waiting: when it is given up.'
        server_time:
          type: string
          format: date-time
          description: 'With any deadline: the server''s clock, to count down from.'
        created_at:
          type: string
          format: date-time
          description: When it was made.
        updated_at:
          type: string
          format: date-time
          description: When it last changed, not counting seats that went away or
            came back.
        started_at:
          type: string
          format: date-time
          description: When the cards were dealt.
        ended_at:
          type: string
          format: date-time
          description: When it finished or was abandoned.
        memory:
          allOf:
          - $ref: '#/components/schemas/MemoryBoard'
          description: The board, when `kind` is `memory`.
        war:
          allOf:
          - $ref: '#/components/schemas/WarBoard'
          description: The board, when `kind` is `war`.
        quick:
          allOf:
          - $ref: '#/components/schemas/QuickBoard'
          description: The board, when `kind` is `quick`.
      required:
      - ask_totals
      - calls
      - created_at
      - deck_id
      - id
      - kind
      - last_event
      - legal_moves
      - options
      - public
      - ranked
      - seat_count
      - seats
      - status
      - to_move
      - turn
      - updated_at
      example:
        id: k5xq2m7vab3tn6hj4wzrdc2e
        kind: memory
        status: playing
        ranked: true
        public: false
        calls: false
        ask_totals: false
        deck_id: box
        options:
          pairs: 2
        seat_count: 1
        seats:
        - seat: 0
          type: player
          player_id: p7fy3ul2gq6bxe5sr4ndom7a
          name: Swift Tabby 12
          yours: true
          score: 0
        turn: 1
        last_event: 3
        to_move:
        - 0
        legal_moves:
        - type: flip
          position: 1
          seat: 0
          turn: 1
        - type: flip
          position: 2
          seat: 0
          turn: 1
        - type: flip
          position: 3
          seat: 0
          turn: 1
        memory:
          turns: 0
          table:
          - position: 0
            face: up
            card:
              label: 3+4
              value: 7
              addends:
              - 3
              - 4
          - position: 1
            face: down
          - position: 2
            face: down
          - position: 3
            face: down
        created_at: '2026-03-02T09:15:00Z'
        updated_at: '2026-03-02T09:15:04Z'
        started_at: '2026-03-02T09:15:00Z'
    GameEvent:
      type: object
      description: Something that everyone at the table saw. Its `type` says which
        other fields it has.
      properties:
        seq:
          type: integer
          description: Its number in the game, from 1 and without gaps.
        type:
          type: string
          description: |-
            What happened. Skip an event whose type you do not know. More values may be added.

            * `seat_joined`: Someone took `seat` before the start.
            * `seat_left`: `seat` is open again: its player left before the start.
            * `invitation_declined`: The player who was invited to `seat` said no.
            * `seat_away`: The player at `seat` has not been heard from for a while. It is no move.
            * `seat_back`: The player at `seat` is heard from again. It is no move.
            * `game_started`: The cards are dealt to `seat_count` seats.
            * `seat_resigned`: `seat` left the game; with `timeout` if the clock resigned it.
            * `game_ended`: The game is over for `reason`, and the seats in `winners` won.
            * `total_called`: `seat` called `total` for `card` at try number `attempt`, and `correct` says whether it was right. A pass has no total. With `timeout`, the clock passed and the call has failed.
            * `card_turned`: `seat` turned up `card` at `position`; with `timeout` if the clock moved.
            * `card_hidden`: The card at `position` went back face down.
            * `pair_found`: `seat` matched the cards at `positions`; with `timeout` if the clock moved.
            * `pair_missed`: The cards `seat` turned at `positions` differ, or a call failed, perhaps on the first card; with `timeout` if the clock moved.
            * `seat_ready`: `seat` flipped, and its card waits for the others; with `timeout` if the clock moved.
            * `card_staked`: `seat` laid a card face down in a battle.
            * `card_shown`: `seat` laid `card` face up.
            * `battle_started`: The highest cards are equal, and `seats` flip again.
            * `pot_taken`: `seat` won `round` and put `count` cards under its pile.
            * `pot_carried`: Nobody could win `round`, or its winner's call failed, so its `count` cards stay on the table.
            * `seat_out`: `seat` has no cards left and is out.
            * `cards_returned`: The game is cut short, and `seat` took back the `count` cards it had on the table.
            * `card_placed`: `seat` laid `card` on `pile`; with `timeout` if the clock moved.
            * `card_offered`: `seat` showed `card` to lay it on `pile`. It stays in the hand until it is placed.
            * `card_refused`: The `card` that `seat` offered does not fit `pile`.
            * `card_drawn`: `seat` laid nothing this turn, and drew a card face down from the stock of `pile`.
            * `turn_missed`: The clock ended the turn of `seat`, which had offered no card; always with `timeout`.
            * `seat_skipped`: `seat` has no card to lay and is skipped.
            * `stock_turned`: `card` was turned from a stock onto `pile`.
            * `stocks_reshuffled`: The `count` cards outside the hands were shuffled into two new stocks.
        at:
          type: string
          format: date-time
          description: When it happened. Absent in a shared replay.
        seat:
          type: integer
          description: The seat concerned.
        seats:
          type: array
          items:
            type: integer
          description: The seats concerned.
        seat_count:
          type: integer
          description: The number of seats dealt to.
        card:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: The card shown.
        position:
          type: integer
          description: A place on Memory's table.
        positions:
          type: array
          items:
            type: integer
          description: The places of a turn on Memory's table.
        pile:
          type: integer
          description: A pile of the quick game.
        count:
          type: integer
          description: A number of cards.
        round:
          type: integer
          description: A round of Beggar-my-neighbour.
        attempt:
          type: integer
          description: Which try at a call, 1 or 2.
        total:
          type: integer
          description: The total that was called. Show a wrong one only to its caller.
        correct:
          type: boolean
          description: Whether the call was right.
        pause_ms:
          type: integer
          description: 'On the first event of a bot''s move: how long to wait before
            showing it.'
        timeout:
          type: boolean
          description: Present, and true, when the clock acted for a late seat.
        reason:
          type: string
          description: |-
            Why the game ended. More values may be added.

            * `completed`: The game was played to its end.
            * `time_limit`: The game's time ran out.
            * `move_limit`: The game reached the most moves that any game may have.
            * `resignation`: A resignation left one seat in play, or ended a solo game.
            * `only_bots_left`: Every person resigned or went out, and two or more bots remained.
            * `stopped`: The game was stopped, and its seats placed by their present scores.
            * `round_limit`: The last round allowed was played.
            * `stalemate`: No card left could unblock a player.
            * `turn_limit`: The quick game with calls reached its 80th turn of play.
            * `expired`: Abandoned: it waited too long for players.
            * `idle`: Abandoned: nobody moved for too long.
            * `cancelled`: Abandoned: it was called off, or everyone left, before play began.
            * `displaced`: Abandoned: its only player needed room for a new game.
            * `declined`: Abandoned: it was a rematch, and a player said no.
            * `deserted`: Abandoned: it waited for players who were away, and another stopped it.
            * `interrupted`: Abandoned: its players could not go on together.
        winners:
          type: array
          items:
            type: integer
          description: The winning seats.
      required:
      - seq
      - type
      example:
        seq: 3
        type: card_turned
        at: '2026-03-02T09:15:04Z'
        seat: 0
        position: 0
        card:
          label: 3+4
          value: 7
          addends:
          - 3
          - 4
    GameKind:
      type: object
      description: One of the games.
      properties:
        kind:
          type: string
          description: |-
            Its name in requests. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        name:
          type: string
          description: Its name for people, in the language of `Accept-Language`.
        rules:
          type: string
          description: Its rules in a sentence or two, in the same language.
        rules_version:
          type: integer
          description: The version of the rules that new games without calls follow.
        min_seats:
          type: integer
          description: The fewest seats.
        max_seats:
          type: integer
          description: The most seats.
        options:
          type: array
          items:
            $ref: '#/components/schemas/GameKindOption'
          description: What can be set.
        defaults:
          allOf:
          - $ref: '#/components/schemas/GameOptions'
          description: The options' values when they are not set.
      required:
      - defaults
      - kind
      - max_seats
      - min_seats
      - name
      - options
      - rules
      - rules_version
      example:
        kind: quick
        name: The quick game
        rules: Lay a card worth one more or one less than a face-up card.
        rules_version: 1
        min_seats: 2
        max_seats: 2
        options:
        - name: either_pile
          type: boolean
          description: Off by default.
        defaults:
          either_pile: false
    GameKindOption:
      type: object
      description: An option of one kind of game. It is set in the sub-object named
        after the kind.
      properties:
        name:
          type: string
          description: The field's name.
        type:
          type: string
          description: |-
            Its JSON type. More values may be added.

            * `integer`: A whole number.
            * `boolean`: True or false.
        description:
          type: string
          description: What it does.
        minimum:
          type: integer
          description: The least that a number may be.
        maximum:
          type: integer
          description: The most that a number may be.
      required:
      - description
      - name
      - type
    GameKindPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameKind'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    GameLink:
      type: object
      description: A link, with the game that it opens.
      properties:
        code:
          type: string
          description: The link's secret.
        url:
          type: string
          description: The replay in this API. Its frames are at `/frames` below it.
        viewer_url:
          type: string
          description: The page that plays it in a browser. Add `?frame=N` to open
            at a moment.
        game_id:
          type: string
          description: The game.
        kind:
          type: string
          description: |-
            Which game it is. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        ended_at:
          type: string
          format: date-time
          description: When the game ended.
        maker_id:
          type: string
          description: Who shared it.
      required:
      - code
      - ended_at
      - game_id
      - kind
      - maker_id
      - url
      - viewer_url
      example:
        code: r6zc2hy7km4wq3xb5tdn7vje
        url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
        viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje
        game_id: g3xk6vq2nd7wc5hy4zbm7tre
        kind: memory
        ended_at: '2026-03-02T09:15:00Z'
        maker_id: p7fy3ul2gq6bxe5sr4ndom7a
    GameLinkPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameLink'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    GameOptions:
      type: object
      description: The options of a game, defaults included. Only those of its kind
        are present.
      properties:
        pairs:
          type: integer
          maximum: 19
          minimum: 2
          description: Pairs on the table. By default 8, or all the deck has.
        time_limit_seconds:
          type: integer
          maximum: 2592000
          minimum: 10
          description: How long the game lasts. By default 1800.
        round_limit:
          type: integer
          maximum: 50000
          minimum: 1
          description: The most rounds to play. By default no limit.
        either_pile:
          type: boolean
          description: Let a neighbour of either face-up card cover either. Off by
            default.
    GamePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    GameRecord:
      type: object
      description: A game in which the player has a seat.
      properties:
        game:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: The game as the player sees it.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveRecord'
          description: The moves made with the player's token.
        seed:
          type: string
          description: 'Once the game is over: its seed, as in its replay.'
        name:
          type: string
          description: The name that the player had on sitting down, by which friends
            know them.
        share_code:
          type: string
          description: The player's link to its replay.
      required:
      - game
      - moves
    GameResult:
      type: object
      description: How a game finished.
      properties:
        reason:
          type: string
          description: |-
            Why it ended. More values may be added.

            * `completed`: The game was played to its end.
            * `time_limit`: The game's time ran out.
            * `move_limit`: The game reached the most moves that any game may have.
            * `resignation`: A resignation left one seat in play, or ended a solo game.
            * `only_bots_left`: Every person resigned or went out, and two or more bots remained.
            * `stopped`: The game was stopped, and its seats placed by their present scores.
            * `round_limit`: The last round allowed was played.
            * `stalemate`: No card left could unblock a player.
            * `turn_limit`: The quick game with calls reached its 80th turn of play.
        winners:
          type: array
          items:
            type: integer
          description: The winning seats. A win can be shared, and a solo resignation
            has none.
      required:
      - reason
      - winners
    GameSummary:
      type: object
      description: A game without its board.
      properties:
        game_id:
          type: string
          description: The game's id.
        kind:
          type: string
          description: |-
            Which game it is. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: Every seat, in order.
      required:
      - game_id
      - kind
      - seats
    GameUpdate:
      type: object
      description: A game as it is now, and events that led up to it.
      properties:
        game:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: The game as it is now.
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
          description: In order of `seq`.
        next:
          type: string
          description: The URL of the next page, when more events are already there.
      required:
      - events
      - game
      example:
        game:
          id: k5xq2m7vab3tn6hj4wzrdc2e
          kind: memory
          status: playing
          ranked: true
          public: false
          calls: false
          ask_totals: false
          deck_id: box
          options:
            pairs: 2
          seat_count: 1
          seats:
          - seat: 0
            type: player
            player_id: p7fy3ul2gq6bxe5sr4ndom7a
            name: Swift Tabby 12
            yours: true
            score: 0
          turn: 1
          last_event: 3
          to_move:
          - 0
          legal_moves:
          - type: flip
            position: 1
            seat: 0
            turn: 1
          - type: flip
            position: 2
            seat: 0
            turn: 1
          - type: flip
            position: 3
            seat: 0
            turn: 1
          memory:
            turns: 0
            table:
            - position: 0
              face: up
              card:
                label: 3+4
                value: 7
                addends:
                - 3
                - 4
            - position: 1
              face: down
            - position: 2
              face: down
            - position: 3
              face: down
          created_at: '2026-03-02T09:15:00Z'
          updated_at: '2026-03-02T09:15:04Z'
          started_at: '2026-03-02T09:15:00Z'
        events:
        - seq: 3
          type: card_turned
          at: '2026-03-02T09:15:04Z'
          seat: 0
          position: 0
          card:
            label: 3+4
            value: 7
            addends:
            - 3
            - 4
    GroupAssignment:
      type: object
      description: A body for `POST /classes/{class_id}/assignments`.
      properties:
        practice:
          type: boolean
          description: Always true.
        title:
          type: string
          description: What pupils would see it called.
        family:
          type: string
          description: The fact family to practise.
        games:
          type: integer
          description: How many practices.
        pupil_ids:
          type: array
          items:
            type: string
          description: The group's pupils.
      required:
      - games
      - practice
      - pupil_ids
      - title
    GuestHistory:
      type: object
      description: The guest whose history is a child's.
      properties:
        guest_token:
          type: string
          description: The guest's token.
          maxLength: 200
      required:
      - guest_token
      example:
        guest_token: Zq3vN8xK1mR7tB5wY2cH9jL4pD6sF0gA
      additionalProperties: false
    HelpNeed:
      type: object
      description: A family with which a player needs help.
      properties:
        family:
          type: string
          description: |-
            The fact family. More values may be added.

            * `plus_one`: Plus one
            * `plus_two`: Plus two
            * `doubles`: Doubles
            * `near_doubles`: Near doubles
            * `bonds_to_ten`: Bonds to ten
            * `plus_ten`: Plus ten
            * `bridging_ten`: Bridging ten
        family_name:
          type: string
          description: Its name, in the language of `Accept-Language`.
        reason:
          type: string
          description: |-
            Why it is listed. More values may be added.

            * `family_gap`: Wrong far more often than on the player's other facts.
            * `off_by_one`: Often wrong, and mostly by one.
            * `often_wrong`: Often wrong, while other facts are weak too or have hardly been asked.
        detail:
          type: string
          description: The same as a sentence for an adult, in the language of `Accept-Language`.
        attempts:
          type: integer
          description: How many of the family's latest answers were judged.
        wrong:
          type: integer
          description: How many of those were wrong.
        facts:
          type: array
          items:
            type: string
          description: The facts that were missed, the most often missed first.
        game_ids:
          type: array
          items:
            type: string
          description: The games in which the wrong answers came, newest first.
      required:
      - attempts
      - detail
      - facts
      - family
      - family_name
      - game_ids
      - reason
      - wrong
    Hint:
      type: object
      description: A way to work an addition out. It never gives the total.
      properties:
        strategy:
          type: string
          description: |-
            The method that it suggests. More values may be added.

            * `count_on`: Start at the larger number, and count on the smaller.
            * `double`: Both numbers are the same.
            * `near_double`: Double the smaller number, and add one.
            * `make_ten`: Fill the larger number's ten frame from the smaller.
            * `ten_and_some`: One ten frame is full already.
        detail:
          type: string
          description: A sentence to read aloud, in the language of `Accept-Language`.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/HintStep'
          description: The counters at each step, from the card as written. Empty
            if an addend is 0 or over 10.
      required:
      - detail
      - steps
      - strategy
      example:
        strategy: make_ten
        detail: Move 2 across to make 10. Now add 10 and 3.
        steps:
        - first: 8
          second: 5
        - first: 10
          second: 3
    HintStep:
      type: object
      description: One step of a hint, as counters in two groups.
      properties:
        first:
          type: integer
          description: How many are in the first group.
        second:
          type: integer
          description: How many are in the second.
      required:
      - first
      - second
    HomeCode:
      type: object
      description: What to print in one pupil's letter for home.
      properties:
        pupil_id:
          type: string
          description: The pupil's id.
        first_name:
          type: string
          description: Their first name.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        language:
          type: string
          description: Their own language, in which to write the letter.
        code:
          type: string
          description: Links up to two accounts at `POST /me/pupils`. It is not shown
            again.
        url:
          type: string
          description: A link to this server's pages that ends with the code.
        qr_code:
          type: string
          description: That link's QR code, as a `data:` URL of an SVG image.
        expires_at:
          type: string
          format: date-time
          description: When the code stops working.
      required:
      - code
      - expires_at
      - first_name
      - label
      - pupil_id
      - qr_code
      - url
    HomeCodePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/HomeCode'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    HomeCodeRecord:
      type: object
      description: A home code that was made. The code itself is not stored.
      properties:
        pupil_id:
          type: string
          description: Whom it is for.
        uses:
          type: integer
          description: How many accounts it has linked.
        expires_at:
          type: string
          format: date-time
          description: When it stops working.
      required:
      - expires_at
      - pupil_id
      - uses
    HomeLink:
      type: object
      description: A link between a pupil and a parent's account.
      properties:
        id:
          type: string
          description: The link's id.
        pupil_id:
          type: string
          description: The pupil.
        parent_id:
          type: string
          description: The account.
        parent_name:
          type: string
          description: 'For staff: its display name, or else its username.'
        linked_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - id
      - linked_at
      - parent_id
      - pupil_id
    HomeLinkPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/HomeLink'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    IdToken:
      type: object
      description: The body for signing in or confirming. Linking takes `provider`
        in its path instead.
      properties:
        provider:
          type: string
          description: The provider's id.
        id_token:
          type: string
          description: Its ID token.
        nonce:
          type: string
          description: The nonce in it, which is still unused.
      required:
      - id_token
      - nonce
      - provider
    Identity:
      type: object
      description: An account's link to a sign-in provider.
      properties:
        provider:
          type: string
          description: The provider's id. The operator may have removed it since.
        issuer:
          type: string
          description: The ID token's `iss`.
        subject:
          type: string
          description: The ID token's `sub`.
        email:
          type: string
          description: The address that the provider last gave.
        email_verified:
          type: boolean
          description: Whether the provider verified it, so that `POST /me/confirm/code`
            can use it.
        created_at:
          type: string
          format: date-time
          description: When it was linked.
      required:
      - created_at
      - email_verified
      - issuer
      - provider
      - subject
    IdentityList:
      type: object
      description: An account's identities.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Identity'
          description: All of them, oldest first. There is at most one for each provider.
      required:
      - results
    Inbox:
      type: object
      description: |-
        A player's waiting turns, invitations and assignments.

        It is a state, not a log, so nothing in it can be missed.
      properties:
        version:
          type: string
          description: It changes whenever the rest does, or one of the player's assignments.
        current_game_id:
          type: string
          description: The newest unfinished game, as in the profile.
        your_turn:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: The newest 50 games that wait for the player while they are
            away.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: The newest 50 games that keep a seat for the player.
        assignments:
          type: integer
          description: How many of a pupil's assignments are still to do, practices
            included.
        posts:
          type: array
          items:
            $ref: '#/components/schemas/Post'
          description: 'For staff: the schools and classes that they may see. An app
            should hide any that leave the list.'
      required:
      - assignments
      - invitations
      - version
      - your_turn
      example:
        version: 5f0c9a7be1d24c83a6e0b719
        your_turn: []
        invitations: []
        assignments: 1
    Invitation:
      type: object
      description: An invitation that has not been used.
      properties:
        id:
          type: string
          description: The invitation's id.
        role:
          type: string
          description: |-
            The role that it gives. More values may be added.

            * `admin`: Sees the whole school, and manages its staff and settings.
            * `teacher`: Sees their own classes.
        code:
          type: string
          description: Given once, when the invitation is made.
        expires_at:
          type: string
          format: date-time
          description: When it stops working.
      required:
      - expires_at
      - id
      - role
    InvitationCode:
      type: object
      description: The code of an invitation.
      properties:
        code:
          type: string
          description: Case, spaces and hyphens do not matter.
          maxLength: 60
      required:
      - code
      example:
        code: K7M2QXRD4W9TB3ZHN6
      additionalProperties: false
    InvitationPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    JoinCode:
      type: object
      description: The code of a waiting game.
      properties:
        code:
          type: string
          description: The game's `join_code`. Case, spaces and hyphens do not matter.
          maxLength: 40
        calls:
          type: boolean
          description: With false, a game that has calls is refused.
          nullable: true
      required:
      - code
      example:
        code: K7M-2QX-RD4
      additionalProperties: false
    Key:
      type: object
      description: A bearer token for one school, which is no person's.
      properties:
        id:
          type: string
          description: The key's id, by which the audit log names it.
        name:
          type: string
          description: What it is for.
        scope:
          type: string
          description: |-
            What it may do. More values may be added.

            * `read`: Reads classes, pupils, assignments, progress, answers, games and replays, but no secret.
            * `roster`: Imports rosters.
        key:
          type: string
          description: The token. It is given once, when it is made.
        maker_id:
          type: string
          description: The school admin who made it. It ends with their role.
        maker_name:
          type: string
          description: Their name.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        last_used_at:
          type: string
          format: date-time
          description: When it was last used, to within an hour. Absent until then.
      required:
      - created_at
      - id
      - maker_id
      - maker_name
      - name
      - scope
    KeyPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Key'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    KindTotals:
      type: object
      description: A player's finished games of one kind.
      properties:
        kind:
          type: string
          description: |-
            The kind of game. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        games:
          type: integer
          description: Games finished, ranked or not.
        wins:
          type: integer
          description: Those won, alone or shared. A solo game is won by completing
            it.
        ranked_games:
          type: integer
          description: Those that were ranked.
      required:
      - games
      - kind
      - ranked_games
      - wins
    Leaver:
      type: object
      description: A pupil who has no other live class.
      properties:
        pupil_id:
          type: string
          description: The pupil's id.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        purge_at:
          type: string
          format: date-time
          description: When they will be erased, if the class closes now or has closed.
      required:
      - label
      - pupil_id
      - purge_at
    LeaverPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Leaver'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Lesson:
      type: object
      description: What a teacher sees of a class during a lesson.
      properties:
        version:
          type: string
          description: It changes with the tables, their seats and who is signed in
            where, but not with moves.
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
          description: The live tables, newest first.
        signed_in_ids:
          type: array
          items:
            type: string
          description: The pupils who have a token that still works.
        shared_tablets:
          type: array
          items:
            $ref: '#/components/schemas/SharedTablet'
          description: Who shares a tablet, by the `tablet_id` of their sign-ins.
      required:
      - games
      - shared_tablets
      - signed_in_ids
      - version
    LetterCode:
      type: object
      description: The code in a letter from school.
      properties:
        code:
          type: string
          description: Case, spaces and hyphens do not matter.
          maxLength: 60
      required:
      - code
      example:
        code: K7M 2QX RD4 W9T
      additionalProperties: false
    LinkedPupil:
      type: object
      description: A pupil, as a linked parent sees them.
      properties:
        id:
          type: string
          description: The pupil's id.
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name, if the school gave one.
        school_name:
          type: string
          description: Their school's name.
        linked_at:
          type: string
          format: date-time
          description: When the caller was linked.
      required:
      - first_name
      - id
      - linked_at
      - school_name
    LinkedPupilPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LinkedPupil'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Membership:
      type: object
      description: A school that a player belongs to.
      properties:
        id:
          type: string
          description: The school's id.
        name:
          type: string
          description: Its name.
        role:
          type: string
          description: |-
            What the player is there. More values may be added.

            * `admin`: Sees the whole school, and manages its staff and settings.
            * `teacher`: Sees their own classes.
            * `pupil`: Plays, and sees only their own progress.
        classes:
          type: array
          items:
            $ref: '#/components/schemas/OwnClass'
          description: A pupil's live classes.
      required:
      - id
      - name
      - role
    MemoryBoard:
      type: object
      description: The board of Memory.
      properties:
        turns:
          type: integer
          description: Turns taken so far, of two cards each.
        table:
          type: array
          items:
            $ref: '#/components/schemas/MemoryPlace'
          description: Every place, in order.
      required:
      - table
      - turns
    MemoryOptions:
      type: object
      description: The options of Memory.
      properties:
        pairs:
          type: integer
          maximum: 19
          minimum: 2
          description: Pairs on the table. By default 8, or all the deck has.
          nullable: true
      additionalProperties: false
    MemoryPlace:
      type: object
      description: One place on the table. Places never shift.
      properties:
        position:
          type: integer
          description: Its number, from 0.
        face:
          type: string
          description: |-
            How its card lies. More values may be added.

            * `down`: Face down.
            * `up`: Turned this turn, or just missed. A missed card may be turned again.
            * `matched`: Found in a solo game, and left face up.
            * `taken`: Found, and taken by `seat`.
        card:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: Absent while the card is face down, except in a replay.
        seat:
          type: integer
          description: Who found it.
      required:
      - face
      - position
    Move:
      type: object
      description: A move. One from `legal_moves` can be posted unchanged.
      properties:
        type:
          type: string
          description: |-
            What the move does. More values may be added.

            * `flip`: Turn the card at `position` in Memory, or one's top card in Beggar-my-neighbour.
            * `place`: Lay `card` on `pile` in the quick game. With calls it is only offered, and may not fit.
            * `call`: Give `total` for the card in `pending_calls`. A wrong one is accepted too.
            * `pass`: Ask for help instead of calling. It counts as a miss.
        seat:
          type: integer
          description: The seat that makes it.
        turn:
          type: integer
          description: The game's `turn` at which it is made.
        position:
          type: integer
          description: 'In Memory: the place to turn.'
        card:
          type: string
          description: 'In the quick game: the label of the card to lay.'
        pile:
          type: integer
          description: 'In the quick game: the pile to lay it on.'
        total:
          type: integer
          description: 'In a call: the total, from 0 to 9999, whether or not it is
            listed.'
        elapsed_ms:
          type: integer
          description: 'With a call or a pass: how long the player took. A repeat
            may give another.'
      required:
      - seat
      - turn
      - type
      example:
        type: place
        card: 3+4
        pile: 1
        seat: 0
        turn: 7
    MoveRecord:
      type: object
      description: A move that the player made.
      properties:
        type:
          type: string
          description: |-
            What the move does. More values may be added.

            * `flip`: Turn the card at `position` in Memory, or one's top card in Beggar-my-neighbour.
            * `place`: Lay `card` on `pile` in the quick game. With calls it is only offered, and may not fit.
            * `call`: Give `total` for the card in `pending_calls`. A wrong one is accepted too.
            * `pass`: Ask for help instead of calling. It counts as a miss.
        seat:
          type: integer
          description: The seat that makes it.
        turn:
          type: integer
          description: The game's `turn` at which it is made.
        position:
          type: integer
          description: 'In Memory: the place to turn.'
        card:
          type: string
          description: 'In the quick game: the label of the card to lay.'
        pile:
          type: integer
          description: 'In the quick game: the pile to lay it on.'
        total:
          type: integer
          description: 'In a call: the total, from 0 to 9999, whether or not it is
            listed.'
        elapsed_ms:
          type: integer
          description: 'With a call or a pass: how long the player took. A repeat
            may give another.'
        at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - at
      - seat
      - turn
      - type
    MoveUp:
      type: object
      description: Next year's class.
      properties:
        name:
          type: string
          description: The new class's name.
          maxLength: 100
        pupil_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: Who moves up. By default everyone.
          maxItems: 500
          nullable: true
        archive:
          type: boolean
          description: Also archive the old class. Off by default.
          nullable: true
      required:
      - name
      example:
        name: Year 3
        archive: true
      additionalProperties: false
    MyAssignment:
      type: object
      description: An assignment, with the pupil's own count and nobody else's.
      properties:
        id:
          type: string
          description: The assignment's id.
        class_id:
          type: string
          description: Its class.
        title:
          type: string
          description: What it is called.
        kind:
          type: string
          description: |-
            The game to play. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
            * `practice`: No game, but practices.
        options:
          allOf:
          - $ref: '#/components/schemas/GameOptions'
          description: The options that it is played with.
        deck_id:
          type: string
          description: The deck that its cards were copied from.
        family:
          type: string
          description: The fact family that it practises.
        adaptive:
          type: boolean
          description: Whether each game's cards are drawn to suit its players.
        calls:
          type: boolean
          description: Whether it is played with calls.
        games:
          type: integer
          description: How many games, or practices, each pupil should play.
        due_date:
          type: string
          format: date
          description: Its last day, in the school's time zone.
        past_due:
          type: boolean
          description: Whether that day is over. Late games still count.
        created_at:
          type: string
          format: date-time
          description: When it was set.
        class_name:
          type: string
          description: Its class's name.
        games_done:
          type: integer
          description: The pupil's games that count for it. It can pass `games`.
        done:
          type: boolean
          description: Whether they have played enough.
      required:
      - adaptive
      - calls
      - class_id
      - class_name
      - created_at
      - done
      - games
      - games_done
      - id
      - kind
      - options
      - past_due
      example:
        id: t7hw2cq5kn3xd6ym4bzr7vea
        class_id: c5ty3jn7bq2wk6xm4hzd7ape
        kind: memory
        options:
          pairs: 8
        family: doubles
        adaptive: false
        calls: true
        games: 3
        due_date: '2026-03-06'
        past_due: false
        created_at: '2026-03-02T09:15:00Z'
        class_name: Year 2
        games_done: 1
        done: false
    MyAssignmentPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MyAssignment'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    NewAnswer:
      type: object
      description: The total that a player gave for an addition card.
      properties:
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The seat that was asked.
        event:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The `seq` of the event that showed the card, or 0 for the seat's
            dealt hand.
        card:
          type: string
          description: The addition card's label.
          maxLength: 40
        total:
          type: integer
          maximum: 9999
          minimum: 0
          description: What the player answered.
        elapsed_ms:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: From the question to the answer, if it was timed. A fraction
            is rounded.
          nullable: true
      required:
      - card
      - event
      - seat
      - total
      example:
        seat: 0
        event: 2
        card: 3+4
        total: 7
        elapsed_ms: 2400
      additionalProperties: false
    NewAssignment:
      type: object
      description: |-
        An assignment to set.

        It needs a `kind`, or `practice`. Give at most one of `deck_id`, `family` and `adaptive`.
      properties:
        deck_id:
          type: string
          description: One of the caller's decks. By default `box`.
          maxLength: 64
          nullable: true
        family:
          description: 'Instead of a deck: a fact family to practise.'
          nullable: true
          allOf:
          - $ref: '#/components/schemas/FactFamily'
        adaptive:
          type: boolean
          description: 'Instead of a deck: cards drawn to suit those who play.'
          nullable: true
        kind:
          description: Which game to play.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/Kind'
        practice:
          type: boolean
          description: Set practices instead of games, perhaps of one `family`.
          nullable: true
        title:
          type: string
          description: What pupils see it called.
          maxLength: 100
          nullable: true
        games:
          type: integer
          maximum: 100
          minimum: 1
          description: How many games or practices to set. By default 1.
          nullable: true
        calls:
          type: boolean
          description: Have pupils call totals.
          nullable: true
        due_date:
          type: string
          format: date
          description: Its last day, in the school's time zone.
          nullable: true
        pupil_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: By default everyone, late joiners too.
          maxItems: 500
          minItems: 1
          nullable: true
        memory:
          allOf:
          - $ref: '#/components/schemas/MemoryOptions'
          description: Options, when `kind` is `memory`.
          nullable: true
        war:
          allOf:
          - $ref: '#/components/schemas/WarOptions'
          description: Options, when `kind` is `war`.
          nullable: true
        quick:
          allOf:
          - $ref: '#/components/schemas/QuickOptions'
          description: Options, when `kind` is `quick`.
          nullable: true
      example:
        kind: memory
        family: doubles
        games: 3
        due_date: '2026-03-06'
      additionalProperties: false
    NewClass:
      type: object
      description: A class to make. Only `name` is required.
      properties:
        name:
          type: string
          description: No two live classes of a school may share it.
          maxLength: 100
        teacher_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: Its teachers, from the school's staff.
          maxItems: 50
          nullable: true
        ask_totals:
          type: boolean
          description: Whether its pupils' games ask for totals. On by default.
          nullable: true
        calls:
          type: boolean
          description: Whether apps should ask for calls for its pupils. On by default.
          nullable: true
        show_leaderboard:
          type: boolean
          description: Whether its pupils see its leaderboard. Off by default.
          nullable: true
        totals_up_to:
          description: 'The largest total that is taught: 5, 10 or 20. By default
            20.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          allOf:
          - $ref: '#/components/schemas/TotalsUpTo'
        fast_seconds:
          type: integer
          maximum: 600
          minimum: 0
          description: The seconds within which an answer is fluent. By default 6.
            0 is untimed.
          nullable: true
      required:
      - name
      example:
        name: Year 2
      additionalProperties: false
    NewCodeFlow:
      type: object
      description: The provider to send a browser to.
      properties:
        provider:
          type: string
          description: The id of one of the `providers` of `GET /server`.
          maxLength: 32
        redirect_uri:
          type: string
          description: Where the browser comes back to, as registered with the provider.
          maxLength: 1000
        purpose:
          description: What the ID token is for, by default `sign_in`. `link` needs
            a confirmed token.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/FlowPurpose'
      required:
      - provider
      - redirect_uri
      example:
        provider: google
        redirect_uri: https://cards.example.org/sign-in/google
      additionalProperties: false
    NewDeck:
      type: object
      description: 'A deck to make: a name, and either `cards` or a `recipe`.'
      properties:
        name:
          type: string
          description: The deck's name.
          maxLength: 100
        cards:
          type: array
          items:
            type: string
            maxLength: 40
          description: Labels. Repeats are allowed.
          maxItems: 500
          minItems: 2
          nullable: true
        recipe:
          allOf:
          - $ref: '#/components/schemas/NewRecipe'
          description: Instead of `cards`.
          nullable: true
      required:
      - name
      example:
        name: Sevens and eights
        cards:
        - 3+4
        - '7'
        - 4+4
        - '8'
      additionalProperties: false
    NewGame:
      type: object
      description: |-
        A game to make.

        It needs a `kind` or an `assignment_id`. The creator has seat 0, and seats left over are open.
      properties:
        deck_id:
          type: string
          description: One of the caller's decks. By default `box`.
          maxLength: 64
          nullable: true
        family:
          description: 'Instead of a deck: a fact family to practise.'
          nullable: true
          allOf:
          - $ref: '#/components/schemas/FactFamily'
        adaptive:
          type: boolean
          description: 'Instead of a deck: cards drawn to suit those who play.'
          nullable: true
        kind:
          description: Which game to play. `war` is Beggar-my-neighbour.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/Kind'
        assignment_id:
          type: string
          description: One of a pupil's assignments, which sets the game and cards.
          maxLength: 64
          nullable: true
        seat_count:
          type: integer
          maximum: 6
          minimum: 1
          description: By default the seats named, or the game's minimum.
          nullable: true
        local_players:
          type: array
          items:
            type: string
            maxLength: 60
          description: Names for further seats, played with the creator's token. A
            child's must be empty.
          maxItems: 5
          nullable: true
        seat_name:
          type: string
          description: A name for the creator's own seat, in this game alone.
          maxLength: 60
          nullable: true
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotLevel'
          description: A level for each seat that a bot takes.
          maxItems: 5
          nullable: true
        invited_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: Playmates, for each of whom a seat is kept.
          maxItems: 5
          nullable: true
        seed:
          type: string
          description: The same seed gives the same deal.
          maxLength: 200
          nullable: true
        calls:
          type: boolean
          description: Have players call totals. An assignment sets this, and one
            with calls refuses false.
          nullable: true
        ask_totals:
          type: boolean
          description: Have clients ask for totals. For pupils, it is on unless their
            class turns it off.
          nullable: true
        turn_seconds:
          type: integer
          maximum: 2592000
          minimum: 10
          description: After this long the server moves for a seat.
          nullable: true
        memory:
          allOf:
          - $ref: '#/components/schemas/MemoryOptions'
          description: Options, when `kind` is `memory`.
          nullable: true
        war:
          allOf:
          - $ref: '#/components/schemas/WarOptions'
          description: Options, when `kind` is `war`.
          nullable: true
        quick:
          allOf:
          - $ref: '#/components/schemas/QuickOptions'
          description: Options, when `kind` is `quick`.
          nullable: true
      example:
        kind: memory
        local_players:
        - Sam
        memory:
          pairs: 6
      additionalProperties: false
    NewHomeCodes:
      type: object
      description: Whose letters to print. It may be empty.
      properties:
        pupil_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: By default everyone.
          maxItems: 500
          minItems: 1
          nullable: true
      example:
        pupil_ids:
        - u4kb6wm2xe7qz3hd5ncy2rvf
      additionalProperties: false
    NewIdentity:
      type: object
      description: A provider's ID token for the identity to link.
      properties:
        id_token:
          type: string
          description: The ID token that the provider gave.
          maxLength: 16384
        nonce:
          type: string
          description: This server's nonce, which the provider put in the ID token.
          maxLength: 256
      required:
      - id_token
      - nonce
      example:
        id_token: eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiI3In0.c2lnbmF0dXJl
        nonce: Jx0v3kQ8mZp5Tn2cW7yLr4bHd9sGf6aEu1iOq_N-XwA.1vBq2K.c3Rk8yPz0mWf5nLx7bVq2hJd9tGs4aEu6iOr1_N-YwB
      additionalProperties: false
    NewInvitation:
      type: object
      description: An invitation to make. It may be empty.
      properties:
        role:
          description: The role of whoever uses it. By default `teacher`.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/StaffRole'
      example:
        role: teacher
      additionalProperties: false
    NewKey:
      type: object
      description: A key to make.
      properties:
        name:
          type: string
          description: What it is for. The audit log shows this.
          maxLength: 100
        scope:
          description: What it may do.
          allOf:
          - $ref: '#/components/schemas/KeyScope'
      required:
      - name
      - scope
      example:
        name: District dashboard
        scope: read
      additionalProperties: false
    NewMatch:
      type: object
      description: The public game that a player is looking for.
      properties:
        kind:
          description: Which game to play.
          allOf:
          - $ref: '#/components/schemas/Kind'
        seat_count:
          type: integer
          maximum: 6
          minimum: 2
          description: By default 2.
          nullable: true
        calls:
          type: boolean
          description: Play with calls, among others who asked for them.
          nullable: true
      required:
      - kind
      example:
        kind: quick
        seat_count: 2
      additionalProperties: false
    NewPassword:
      type: object
      description: A reset code and the password to set.
      properties:
        code:
          type: string
          description: From the e-mail, or from the server's operator. It works once.
          maxLength: 60
        password:
          type: string
          description: At least 8 characters.
          maxLength: 256
          minLength: 8
        device_name:
          type: string
          description: What `GET /tokens` calls this device, such as `Kitchen tablet`.
          maxLength: 60
          nullable: true
      required:
      - code
      - password
      example:
        code: K7M2QXRD4-W9TB3ZHN6
        password: five plus five
      additionalProperties: false
    NewPasswordReset:
      type: object
      description: 'Whose password is forgotten: a username, an address or both.'
      properties:
        username:
          type: string
          description: The account's username.
          maxLength: 150
          nullable: true
        email:
          type: string
          description: Each account that verified it gets a mail that gives its username.
            Case does not matter.
          maxLength: 254
          nullable: true
      example:
        username: sam.parent
      additionalProperties: false
    NewPractice:
      type: object
      description: A practice to start. It may be empty.
      properties:
        length:
          type: integer
          maximum: 60
          minimum: 10
          description: How many additions. By default 30.
          nullable: true
        family:
          description: Ask only this family's facts.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/FactFamily'
        assignment_id:
          type: string
          description: One of a pupil's assignments of kind `practice`.
          maxLength: 64
          nullable: true
        game_id:
          type: string
          description: Ask only what the caller missed in this game, once each, and
            at most `length` of them.
          maxLength: 64
          nullable: true
        offline:
          type: boolean
          description: Give all the `questions` now, to be answered with no network.
          nullable: true
      example:
        length: 20
      additionalProperties: false
    NewPupil:
      type: object
      description: A pupil to add. Only `first_name` is required.
      properties:
        first_name:
          type: string
          description: What schoolmates see.
          maxLength: 100
        last_name:
          type: string
          description: An initial will do.
          maxLength: 100
          nullable: true
        fast_seconds:
          type: integer
          maximum: 600
          minimum: 0
          description: Overrides the class's. 0 is untimed.
          nullable: true
        totals_up_to:
          description: 'The largest total that is taught: 5, 10 or 20. It overrides
            the class''s.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          allOf:
          - $ref: '#/components/schemas/TotalsUpTo'
        language:
          type: string
          description: Their own language, such as `es`, from `GET /server`. By default
            they have none.
          maxLength: 16
          nullable: true
        different_child:
          type: boolean
          description: 'Answers `former_namesake`: this is another child.'
          nullable: true
      required:
      - first_name
      example:
        first_name: Léa
        last_name: Martin
      additionalProperties: false
    NewRecipe:
      type: object
      description: |-
        A rule that chooses a deck's cards.

        It gives the additions of 1 to 10 in any table or family named (all, if none is), and a sum card for each
        total.
      properties:
        tables:
          type: array
          items:
            type: integer
            maximum: 10
            minimum: 1
          description: Table 3 is every 3+n and n+3.
          maxItems: 10
          nullable: true
        families:
          type: array
          items:
            $ref: '#/components/schemas/FactFamily'
          description: Fact families.
          maxItems: 20
          nullable: true
        max_total:
          type: integer
          maximum: 20
          minimum: 2
          description: Leave out additions above this total.
          nullable: true
      additionalProperties: false
    NewReport:
      type: object
      description: A report to the operator of what a player did in a game. It has
        no free text.
      properties:
        player_id:
          type: string
          description: The player to report, who has a seat in the game.
          maxLength: 64
        game_id:
          type: string
          description: A game that the caller or their child sat in, or was invited
            to.
          maxLength: 64
        reason:
          description: What is wrong.
          allOf:
          - $ref: '#/components/schemas/ReportReason'
      required:
      - game_id
      - player_id
      - reason
      example:
        player_id: p7fy3ul2gq6bxe5sr4ndom7a
        game_id: k5xq2m7vab3tn6hj4wzrdc2e
        reason: name
      additionalProperties: false
    NewSchool:
      type: object
      description: A school to make. Only `name` is required.
      properties:
        name:
          type: string
          description: The school's name.
          maxLength: 100
        time_zone:
          type: string
          description: An IANA name. Days and weeks follow it. By default UTC.
          maxLength: 64
          nullable: true
        retention_days:
          type: integer
          maximum: 3650
          minimum: 1
          description: How long inactive pupils and archived classes are kept. By
            default 365.
          nullable: true
      required:
      - name
      example:
        name: Hill Street School
        time_zone: Europe/London
      additionalProperties: false
    Nonce:
      type: object
      description: A value for the provider to put in one ID token.
      properties:
        nonce:
          type: string
          description: Give it to the provider's SDK unchanged, and send it back with
            the ID token.
        expires_at:
          type: string
          format: date-time
          description: When it stops working, unless it is used before.
      required:
      - expires_at
      - nonce
    OfflineAnswer:
      type: object
      description: A first try that was given offline, or with the real cards.
      properties:
        id:
          type: string
          description: 'The client''s id for it: letters, digits, `_` and `-`. A repeat
            counts once.'
          maxLength: 64
        card:
          type: string
          description: The addition card's label.
          maxLength: 40
        total:
          type: integer
          maximum: 9999
          minimum: 0
          description: What the player answered. A pass has none.
          nullable: true
        elapsed_ms:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: From the question to the answer, if it was timed. A fraction
            is rounded.
          nullable: true
        answered_at:
          type: string
          format: date-time
          description: By the device's clock. By default, or if in the future or over
            a year ago, now.
          nullable: true
      required:
      - card
      - id
      additionalProperties: false
    OfflineAnswers:
      type: object
      description: A batch of answers that were given offline, in any order.
      properties:
        answers:
          type: array
          items:
            $ref: '#/components/schemas/OfflineAnswer'
          description: A player can send 2,000 a day.
          maxItems: 500
        sent_at:
          type: string
          format: date-time
          description: The device's clock as it sends this. It corrects `answered_at`.
          nullable: true
      required:
      - answers
      example:
        answers:
        - id: tablet-1_42
          card: 3+4
          total: 7
          elapsed_ms: 2400
      additionalProperties: false
    OfflineQuestion:
      type: object
      description: A question that the app asks and marks by itself.
      properties:
        number:
          type: integer
          description: Its place in the practice, from 1.
        card:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: An addition.
        hint:
          allOf:
          - $ref: '#/components/schemas/Hint'
          description: To show for the second try.
      required:
      - card
      - hint
      - number
    OtherAnswerRecord:
      type: object
      description: A pass, or an answer from a practice or from offline play.
      properties:
        game_id:
          type: string
          description: The game in which it was given.
        event:
          type: integer
          description: The `seq` of the call.
        card:
          type: string
          description: The addition card's label.
        total:
          type: integer
          description: What the player answered. A pass has none.
        correct:
          type: boolean
          description: Whether that was right.
        elapsed_ms:
          type: integer
          description: How long it took, if it was timed.
        at:
          type: string
          format: date-time
          description: When it was given.
        practice_id:
          type: string
          description: The practice in which it was given.
        offline_id:
          type: string
          description: 'An offline answer''s id: the client''s, or one made from its
            practice''s.'
        received_at:
          type: string
          format: date-time
          description: When an offline answer was sent.
      required:
      - at
      - card
      - correct
    Overview:
      type: object
      description: Some pupils at a glance. The week is the report's last, from its
        Monday.
      properties:
        pupil_count:
          type: integer
          description: How many pupils there are.
        active_count:
          type: integer
          description: How many of them answered or played in the week.
        week_minutes:
          type: number
          format: double
          description: The sum of each one's minutes in the week.
        reached_count:
          type: integer
          description: How many of them know every fact of their target.
        help_count:
          type: integer
          description: How many of them are on the help list, or have a concern.
        growth:
          allOf:
          - $ref: '#/components/schemas/ClassGrowth'
          description: Growth since placement, once one has finished a practice.
      required:
      - active_count
      - help_count
      - pupil_count
      - reached_count
      - week_minutes
    OwnClass:
      type: object
      description: One of a pupil's live classes.
      properties:
        id:
          type: string
          description: The class's id.
        name:
          type: string
          description: Its name.
        show_leaderboard:
          type: boolean
          description: Whether its pupils may see its leaderboard.
      required:
      - id
      - name
      - show_leaderboard
    OwnLink:
      type: object
      description: A link that the caller has made.
      properties:
        code:
          type: string
          description: The link's secret.
        url:
          type: string
          description: The replay in this API. Its frames are at `/frames` below it.
        viewer_url:
          type: string
          description: The page that plays it in a browser. Add `?frame=N` to open
            at a moment.
        game_id:
          type: string
          description: The game.
      required:
      - code
      - game_id
      - url
      - viewer_url
      example:
        code: r6zc2hy7km4wq3xb5tdn7vje
        url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
        viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje
        game_id: g3xk6vq2nd7wc5hy4zbm7tre
    OwnLinkPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnLink'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    OwnStanding:
      type: object
      description: A player's value on one current leaderboard, whether or not they
        are listed.
      properties:
        kind:
          type: string
          description: |-
            The kind of game. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        metric:
          type: string
          description: '`wins`, `rating` or `turns`.'
        period:
          type: string
          description: '`day`, `week`, `month` or `all`.'
        period_start:
          type: string
          format: date
          description: The period's first day, in UTC.
        pairs:
          type: integer
          description: 'With `turns`: the number of pairs.'
        value:
          type: integer
          description: The player's wins, rating or fewest turns.
      required:
      - kind
      - metric
      - period
      - value
    OwnerProof:
      type: object
      description: 'What shows that the account''s owner is at the device: a password,
        a code or a provider''s ID token.'
      properties:
        password:
          type: string
          description: The account's password.
          maxLength: 256
          nullable: true
        code:
          type: string
          description: From `POST /me/confirm/code`, or from the server's operator.
          maxLength: 60
          nullable: true
        provider:
          type: string
          description: The id of one of the `providers` of `GET /server`.
          maxLength: 32
          nullable: true
        id_token:
          type: string
          description: The ID token that the provider gave.
          maxLength: 16384
          nullable: true
        nonce:
          type: string
          description: This server's nonce, which the provider put in the ID token.
          maxLength: 256
          nullable: true
      example:
        password: three plus four
      additionalProperties: false
    PendingCall:
      type: object
      description: A total that a seat still has to call.
      properties:
        seat:
          type: integer
          description: Who calls. Its second try waits until the seat is in `to_move`.
        card:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: The addition. Do not show its `value` before the call.
        attempt:
          type: integer
          description: Which try this is, 1 or 2.
        hint:
          allOf:
          - $ref: '#/components/schemas/Hint'
          description: Given for the second try.
      required:
      - attempt
      - card
      - seat
    Picture:
      type: object
      description: One of the twelve sign-in pictures.
      properties:
        id:
          type: string
          description: Its id.
        name:
          type: string
          description: What it shows, in the language of `Accept-Language`.
        svg_url:
          type: string
          description: Its drawing.
      required:
      - id
      - name
      - svg_url
      example:
        id: cat
        name: Cat
        svg_url: https://cards.example.org/static/pictures/cat.svg
    PicturePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Picture'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    PlaceRecord:
      type: object
      description: A place in a class that a synced roster gives to a pupil or a teacher.
      properties:
        class_id:
          type: string
          description: The class.
        begins:
          type: string
          format: date
          description: Its first day, if the roster gave one.
        ends:
          type: string
          format: date
          description: The first day without it, if the roster gave one.
      required:
      - class_id
    Placement:
      type: object
      description: What a player's first finished practice of the whole grid found.
      properties:
        practice_id:
          type: string
          description: The practice.
        finished_at:
          type: string
          format: date-time
          description: When it was finished.
        chance:
          type: number
          format: double
          description: The share of the grid that the player would then have got right.
      required:
      - chance
      - finished_at
      - practice_id
    Player:
      type: object
      description: Someone who plays, as they or their parent see them.
      properties:
        id:
          type: string
          description: The player's id.
        type:
          type: string
          description: |-
            What kind of player it is. More values may be added.

            * `guest`: Known by a token alone.
            * `account`: Has a username and a password.
            * `child`: Managed by a parent's account.
            * `pupil`: Managed by a school.
        alias:
          type: string
          description: A generated name in the request's language, which is all that
            strangers see.
        display_name:
          type: string
          description: The name that the player typed, if any.
        username:
          type: string
          description: An account's username.
        language:
          type: string
          description: A child's or a pupil's own language, in which to show the app
            to them.
        at_home:
          type: boolean
          description: Present for a pupil who uses a home token.
      required:
      - alias
      - id
      - type
    PlayerExport:
      type: object
      description: Everything stored about a player, but for hashes of secrets.
      properties:
        profile:
          allOf:
          - $ref: '#/components/schemas/Profile'
          description: The player.
        last_seen_at:
          type: string
          format: date-time
          description: A guest's last visit, to within an hour.
        barred:
          type: boolean
          description: Whether an operator keeps the player off the leaderboards.
        parent_id:
          type: string
          description: A child's parent.
        adopted_at:
          type: string
          format: date-time
          description: When a guest became this child.
        children:
          type: array
          items:
            $ref: '#/components/schemas/Profile'
          description: An account's children, each of whom has an export of their
            own.
        pupil:
          allOf:
          - $ref: '#/components/schemas/Pupil'
          description: What a pupil's school holds.
        in_roster:
          type: boolean
          description: 'Once a sync has matched a pupil: whether the roster still
            has them.'
        roster_places:
          type: array
          items:
            $ref: '#/components/schemas/PlaceRecord'
          description: The places that syncs have given to the player.
        assignments:
          type: array
          items:
            $ref: '#/components/schemas/MyAssignment'
          description: A pupil's assignments.
        home_links:
          type: array
          items:
            $ref: '#/components/schemas/HomeLink'
          description: A pupil's links to parents, or an account's to pupils.
        home_codes:
          type: array
          items:
            $ref: '#/components/schemas/HomeCodeRecord'
          description: The home codes for a pupil.
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/TokenRecord'
          description: The player's tokens.
        identities:
          type: array
          items:
            $ref: '#/components/schemas/Identity'
          description: An account's links to sign-in providers.
        decks:
          type: array
          items:
            $ref: '#/components/schemas/Deck'
          description: The player's own decks.
        stats:
          allOf:
          - $ref: '#/components/schemas/PlayerStats'
          description: Totals and standings.
        answers:
          type: array
          items:
            $ref: '#/components/schemas/AnswerRecord'
          description: Every total that the player gave in a game as evidence of progress.
        other_answers:
          type: array
          items:
            $ref: '#/components/schemas/OtherAnswerRecord'
          description: 'The rest of that evidence: passes, practice and offline.'
        practices:
          type: array
          items:
            $ref: '#/components/schemas/PracticeRecord'
          description: Every practice, oldest first.
        days:
          type: array
          items:
            $ref: '#/components/schemas/DayRecord'
          description: Every day with answers, oldest first.
        awards:
          type: array
          items:
            $ref: '#/components/schemas/Award'
          description: Every award, oldest first.
        declines:
          type: array
          items:
            $ref: '#/components/schemas/DeclineRecord'
          description: The invitations that the player has lately declined.
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/Block'
          description: Those whom the player has blocked.
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
          description: The reports that the player has sent.
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameRecord'
          description: Every game, oldest first.
      required:
      - answers
      - assignments
      - awards
      - barred
      - blocks
      - children
      - days
      - decks
      - declines
      - games
      - home_codes
      - home_links
      - identities
      - other_answers
      - practices
      - profile
      - reports
      - roster_places
      - stats
      - tokens
    PlayerProgress:
      type: object
      description: What one player knows, and has done.
      properties:
        as_of:
          type: string
          format: date
          description: The last day that the report covers.
        time_zone:
          type: string
          description: 'The zone in which its days and weeks begin: the school''s,
            or the player''s.'
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: What they are being taught, and how much of it they know.
        chance:
          type: number
          format: double
          description: 'Once answered: the share of the grid that they would get right.'
        placement:
          allOf:
          - $ref: '#/components/schemas/Placement'
          description: Their first result, once they have finished a practice.
        concerns:
          type: array
          items:
            $ref: '#/components/schemas/Concern'
          description: Their difficulties that are not about one family, the most
            serious first.
        player_id:
          type: string
          description: The player's id.
        fast_seconds:
          type: integer
          description: The longest median time that counts as fast. With 0, speed
            does not count.
        states:
          allOf:
          - $ref: '#/components/schemas/StateCounts'
          description: How many of `facts` are in each state.
        facts:
          type: array
          items:
            $ref: '#/components/schemas/FactProgress'
          description: The 100 facts from 1+1 to 10+10, row by row, then any other
            answered.
        families:
          type: array
          items:
            $ref: '#/components/schemas/FamilyProgress'
          description: Every family.
        help:
          type: array
          items:
            $ref: '#/components/schemas/HelpNeed'
          description: The families that need help, the clearest first.
        practise_next:
          type: array
          items:
            type: string
          description: Ten facts to practise, the most useful first.
        tips:
          type: array
          items:
            $ref: '#/components/schemas/Tip'
          description: Three facts to begin with. With a gap, all are from the first
            family in `help`.
        home_game:
          type: array
          items:
            type: string
          description: Five facts for Memory with real cards, chosen as the tips are.
        awards:
          type: array
          items:
            $ref: '#/components/schemas/Award'
          description: The awards earned by `as_of`, oldest first.
        days:
          type: array
          items:
            $ref: '#/components/schemas/ProgressDay'
          description: The days that have answers, oldest first, within the weeks.
        streak_days:
          type: integer
          description: How many days in a row have answers, up to `as_of` or the day
            before.
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/ProgressWeek'
          description: Up to 52 weeks, oldest first, from the first with any activity.
      required:
      - as_of
      - attempts
      - awards
      - concerns
      - correct
      - days
      - facts
      - families
      - fast_seconds
      - help
      - home_game
      - player_id
      - practise_next
      - states
      - streak_days
      - target
      - time_zone
      - tips
      - weeks
    PlayerStats:
      type: object
      description: A player's totals.
      properties:
        kinds:
          type: array
          items:
            $ref: '#/components/schemas/KindTotals'
          description: One for each kind of game.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/OwnStanding'
          description: Ratings, wins and best solo games, from ranked games only.
      required:
      - kinds
      - standings
      example:
        kinds:
        - kind: memory
          games: 12
          wins: 7
          ranked_games: 3
        standings:
        - kind: memory
          metric: turns
          period: all
          pairs: 8
          value: 15
    Playmate:
      type: object
      description: Someone whom the caller may invite.
      properties:
        player_id:
          type: string
          description: The player's id, for `invited_ids`.
        name:
          type: string
          description: The name to show. A friend's is the one from the last game
            played together.
        relation:
          type: string
          description: |-
            How the caller knows them. More values may be added.

            * `family`: A parent, a child, or a brother or sister.
            * `classmate`: A pupil of one of the caller's live classes.
            * `friend`: Someone met in a game joined by code.
      required:
      - name
      - player_id
      - relation
      example:
        player_id: p7fy3ul2gq6bxe5sr4ndom7a
        name: Sam
        relation: friend
    PlaymatePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Playmate'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Post:
      type: object
      description: What a member of staff may see of one school.
      properties:
        school_id:
          type: string
          description: The school.
        role:
          type: string
          description: |-
            Their role in it. More values may be added.

            * `admin`: Sees the whole school, and manages its staff and settings.
            * `teacher`: Sees their own classes.
        class_ids:
          type: array
          items:
            type: string
          description: A teacher's classes. A school admin sees them all.
      required:
      - role
      - school_id
    Practice:
      type: object
      description: A run of questions for one player.
      properties:
        id:
          type: string
          description: The practice's id.
        player_id:
          type: string
          description: Whose it is.
        purpose:
          type: string
          description: |-
            What it is for. More values may be added.

            * `placement`: The player's first. It opens with five sum cards to copy, which measure typing.
            * `practice`: Any later one, an offline one, or one that asks again what was missed in a game.
        status:
          type: string
          description: |-
            How far it has got. More values may be added.

            * `playing`: It has a `question`.
            * `finished`: Every question is answered.
        length:
          type: integer
          description: How many additions it asks.
        answered:
          type: integer
          description: How many of them have had a first try.
        correct:
          type: integer
          description: How many of those were right.
        family:
          type: string
          description: The fact family that it keeps to.
        assignment_id:
          type: string
          description: The assignment that it counts towards.
        question:
          allOf:
          - $ref: '#/components/schemas/PracticeQuestion'
          description: The question to answer now. Absent once it is finished.
        offline:
          type: boolean
          description: Present if it was made to be answered with no network.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/OfflineQuestion'
          description: All the questions of an offline practice.
        expires_at:
          type: string
          format: date-time
          description: When an offline practice is deleted, unless an answer arrives.
        answers:
          type: array
          items:
            $ref: '#/components/schemas/PracticeAnswer'
          description: The first tries so far, in order.
        grown:
          type: array
          items:
            type: string
          description: 'The facts that grew in it: missed before and now right, or
            slow before and now quick.'
        created_at:
          type: string
          format: date-time
          description: When it was started. An offline one starts again with its first
            answer.
        finished_at:
          type: string
          format: date-time
          description: When its last question was answered.
      required:
      - answered
      - answers
      - correct
      - created_at
      - grown
      - id
      - length
      - player_id
      - purpose
      - status
    PracticeAnswer:
      type: object
      description: A first try at an addition.
      properties:
        number:
          type: integer
          description: The question's number.
        card:
          type: string
          description: The addition's label.
        total:
          type: integer
          description: What the player answered. A pass has none.
        correct:
          type: boolean
          description: Whether that was right.
        right_with_help:
          type: boolean
          description: Whether the first try was not right, and the second was.
        elapsed_ms:
          type: integer
          description: How long it took, if it was timed.
        answered_at:
          type: string
          format: date-time
          description: When it was given.
      required:
      - answered_at
      - card
      - correct
      - number
      - right_with_help
    PracticePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Practice'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    PracticeQuestion:
      type: object
      description: What a player is asked now.
      properties:
        number:
          type: integer
          description: Its place in the practice, from 1. Cards to copy are counted.
        card:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: An addition, or a sum card to copy, which has one try.
        attempt:
          type: integer
          description: Which try this is, 1 or 2.
        hint:
          allOf:
          - $ref: '#/components/schemas/Hint'
          description: Given for the second try.
      required:
      - attempt
      - card
      - number
    PracticeRecord:
      type: object
      description: A practice, with all its tries.
      properties:
        id:
          type: string
          description: The practice's id.
        player_id:
          type: string
          description: Whose it is.
        purpose:
          type: string
          description: |-
            What it is for. More values may be added.

            * `placement`: The player's first. It opens with five sum cards to copy, which measure typing.
            * `practice`: Any later one, an offline one, or one that asks again what was missed in a game.
        status:
          type: string
          description: |-
            How far it has got. More values may be added.

            * `playing`: It has a `question`.
            * `finished`: Every question is answered.
        length:
          type: integer
          description: How many additions it asks.
        answered:
          type: integer
          description: How many of them have had a first try.
        correct:
          type: integer
          description: How many of those were right.
        family:
          type: string
          description: The fact family that it keeps to.
        assignment_id:
          type: string
          description: The assignment that it counts towards.
        question:
          allOf:
          - $ref: '#/components/schemas/PracticeQuestion'
          description: The question to answer now. Absent once it is finished.
        offline:
          type: boolean
          description: Present if it was made to be answered with no network.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/OfflineQuestion'
          description: All the questions of an offline practice.
        expires_at:
          type: string
          format: date-time
          description: When an offline practice is deleted, unless an answer arrives.
        answers:
          type: array
          items:
            $ref: '#/components/schemas/PracticeAnswer'
          description: The first tries so far, in order.
        grown:
          type: array
          items:
            type: string
          description: 'The facts that grew in it: missed before and now right, or
            slow before and now quick.'
        created_at:
          type: string
          format: date-time
          description: When it was started. An offline one starts again with its first
            answer.
        finished_at:
          type: string
          format: date-time
          description: When its last question was answered.
        other_tries:
          type: array
          items:
            $ref: '#/components/schemas/TryRecord'
          description: The tries that are not among its `answers`.
      required:
      - answered
      - answers
      - correct
      - created_at
      - grown
      - id
      - length
      - other_tries
      - player_id
      - purpose
      - status
    PracticeTry:
      type: object
      description: A try at the pending question.
      properties:
        number:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: The question's `number`.
        attempt:
          type: integer
          maximum: 2
          minimum: 1
          description: The question's `attempt`.
        total:
          type: integer
          maximum: 9999
          minimum: 0
          description: What the player answered. Leave it out to ask for help.
          nullable: true
        elapsed_ms:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: From the question to the answer, if it was timed. A fraction
            is rounded.
          nullable: true
        answered_at:
          type: string
          format: date-time
          description: 'In an offline practice: when, by the device''s clock.'
          nullable: true
        sent_at:
          type: string
          format: date-time
          description: The device's clock as it sends this. It corrects `answered_at`.
          nullable: true
      required:
      - attempt
      - number
      example:
        number: 1
        attempt: 1
        total: 7
        elapsed_ms: 2400
      additionalProperties: false
    PracticeVerdict:
      type: object
      description: Whether a try was right, and what comes next.
      properties:
        correct:
          type: boolean
          description: Whether the try was right. A repeat gets the first verdict.
        practice:
          allOf:
          - $ref: '#/components/schemas/Practice'
          description: The practice as it is now.
      required:
      - correct
      - practice
    Problem:
      type: object
      description: An error, as in RFC 9457.
      properties:
        status:
          type: integer
          description: The HTTP status.
        title:
          type: string
          description: The status in words.
        code:
          type: string
          description: |-
            What went wrong. Branch on this. More values may be added.

            * `invalid`: (400) Some of the request is not valid. …
            * `bad_request`: (400) The request could not be read.
            * `bad_encoding`: (400) The body is not UTF-8 text.
            * `malformed_json`: (400) The body is not valid JSON at line …, column … (…).
            * `nested_too_deep`: (400) JSON may be nested … deep at most.
            * `not_an_object`: (400) The body must be a JSON object.
            * `permission_denied`: (403) You may not do this.
            * `not_found`: (404) There is nothing here, or it is not yours to see.
            * `method_not_allowed`: (405) This route does not take that method.
            * `body_too_large`: (413) The body may be … bytes at most.
            * `unsupported_media_type`: (415) Send the body as JSON, with Content-Type: application/json.
            * `idempotency_key_reused`: (422) This Idempotency-Key was used for another request.
            * `rate_limited`: (429) Too many requests. Try again in ….
            * `server_error`: (500) Something went wrong on our side.
            * `unavailable`: (503) The service cannot answer just now. Try again in ….
            * `not_authenticated`: (401) Sign in first: send Authorization: Bearer &lt;token>.
            * `invalid_token`: (401) This token is not valid. Sign in again.
            * `token_expired`: (401) This token has expired. Sign in again.
            * `invalid_credentials`: (401) The username or the password is wrong.
            * `managed_account`: (403) Ask your parent or teacher to do this.
            * `out_of_scope`: (403) This cannot be done with a school’s key, or from a pupil’s home device.
            * `account_required`: (403) This needs an account, with a username and a password.
            * `confirmation_required`: (403) Confirm that it is you, then try again.
            * `no_address`: (409) This account has no address to which such a code can be sent.
            * `no_mail_server`: (409) This server sends no e-mail. Ask whoever runs it for help.
            * `too_many_children`: (409) An account can have … children.
            * `username_taken`: (409) Someone already has this username.
            * `invalid_id_token`: (401) The provider’s ID token was refused because of its “…”. Sign in with the provider again.
            * `invalid_nonce`: (401) This sign-in took too long, has already been used, or did not begin here. Start again.
            * `identity_not_linked`: (403) That … account is not linked to this account.
            * `unknown_identity`: (404) No account here is linked to that … account.
            * `identity_taken`: (409) That … account already opens another account here.
            * `provider_linked`: (409) Another … account is linked. Unlink it first.
            * `last_sign_in_method`: (409) This is your only way to sign in. First set a password, or link another provider.
            * `provider_unavailable`: (503) Sign-in with … is not working just now. Try again in ….
            * `built_in_deck`: (403) The built-in deck cannot be changed.
            * `not_your_seat`: (403) That seat is not yours.
            * `cannot_stop`: (403) Other people are playing this game, so you cannot stop it.
            * `not_creator`: (403) Only whoever made the game can start it.
            * `too_few_players`: (409) This game needs … players. Wait, or add a bot.
            * `unknown_code`: (404) This code is not right. Check it and try again.
            * `too_many_decks`: (409) You can keep … decks. Delete one first.
            * `too_many_waiting`: (409) You can have … requests waiting at once.
            * `too_many_games`: (409) You can have … unfinished games. Finish or leave one first.
            * `daily_limit`: (429) Only … can be made in a day. Try again in ….
            * `declined_today`: (409) They said no today. You can ask again tomorrow, or they can ask you.
            * `too_many_invitations`: (409) You have asked … times today with no answer. Try again tomorrow.
            * `game_full`: (409) Every seat in this game is taken.
            * `game_has_calls`: (409) In this game, everyone calls the totals. You can play it with calls.
            * `game_not_started`: (409) This game has not started.
            * `game_over`: (409) This game is over.
            * `game_not_over`: (409) This game is not over yet.
            * `not_your_turn`: (409) It is not your turn.
            * `stale_turn`: (409) That move is for another turn.
            * `wrong_move_type`: (422) This turn needs another type of move: ….
            * `card_not_face_down`: (422) That card is not face down.
            * `no_such_position`: (422) There is no card in that place.
            * `card_not_in_hand`: (422) That card is not in your hand.
            * `no_such_pile`: (422) There is no such pile.
            * `not_adjacent`: (422) Your card must be one more or one less than the pile.
            * `suspended`: (403) You cannot play with other people for now. You can still play alone, or with a robot.
            * `blocked_by_you`: (409) You have blocked someone who was in this game.
            * `own_family`: (409) You cannot block or report yourself, or someone in your family.
            * `too_many_blocks`: (409) A player can block … others.
            * `too_many_reports`: (409) A player can send … reports a day.
            * `wrong_pictures`: (401) Those are not your pictures. Try again.
            * `admin_required`: (403) Only an admin of the school can do this.
            * `pupil_locked`: (403) Too many tries. Ask your teacher, or use your card.
            * `too_many_home_links`: (409) An account or a pupil can have … links. End one first.
            * `too_many_keys`: (409) A school can have … keys. End one first.
            * `last_admin`: (409) A school needs an admin. Make someone else one first, or erase the school.
            * `class_archived`: (409) This class is archived. Restore it first.
            * `class_name_taken`: (409) The school already has a live class with this name.
            * `class_full`: (409) A class can have … pupils.
            * `too_many_schools`: (409) You can be on the staff of … schools.
            * `too_many_staff_invitations`: (409) A school can have … unused invitations. Revoke one first.
            * `too_many_classes`: (409) A school can have … classes.
            * `too_many_pupils`: (409) A school can have … pupils.
            * `class_closed`: (429) Pictures are closed for this class. Ask your teacher, use your card, or wait ….
            * `too_many_assignments`: (409) A class can have … assignments.
            * `card_not_shown`: (422) That card was not shown at that moment.
            * `not_your_practice`: (403) Only its own player can answer a practice.
            * `not_asked`: (409) That question is not being asked.
            * `nothing_missed`: (409) You missed no sum in that game.
            * `too_many_practices`: (409) You can start … practices a day. Finish one that you started.
            * `too_many_answers`: (429) A player can send … offline answers a day. None was stored: send them in ….
            * `roster_no_file`: (400) Send the file as the body, or in a multipart field named file.
            * `roster_inflates`: (413) Once unzipped, a roster can hold … MiB in … files.
            * `roster_too_long`: (413) A roster can have … pupils. Split the file.
            * `roster_table_too_big`: (413) The file has too many cells. Copy the list alone to a new file, within … rows and … columns.
            * `roster_wrong_kind`: (422) This kind of file cannot be read: …. Save the list as xlsx or CSV, or paste the names.
            * `roster_damaged`: (422) The zip or workbook is damaged, has a password or is compressed in an unusual way. Save it again.
            * `roster_bad_encoding`: (422) The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV UTF-8, or as xlsx.
            * `roster_bad_quotes`: (422) On line …, a cell's quotation marks are not closed properly, or the cell is far too long.
            * `roster_empty_zip`: (422) The zip holds no CSV file. Unzip it, and send the list itself.
            * `roster_several_lists`: (422) The file holds several lists: …. Choose one with sheet.
            * `roster_no_people`: (422) The zip has no users.csv. Send a full export, or send a delta with sync.
            * `roster_no_ids`: (422) A sync needs the school system's id for each pupil, and no column of ids was found. Choose one with outside_id_column, or import without sync.
            * `roster_corrected_delta`: (422) A delta cannot be synced as a corrected list. Send the file itself, and answer with settle.
            * `roster_bad_class`: (422) The name of the class “…” is too long, or has damaged accents.
            * `roster_missing_column`: (422) In the zip, … lacks the column ….
            * `roster_no_names`: (422) The list has no name column, for first names or whole names. Its columns are: …. Add one, or choose it with first_name_column or full_name_column.
            * `roster_no_header`: (422) No known heading says which column holds first names (columns: …). Add a row such as “First name, Last name”, or give numbers in first_name_column and last_name_column.
            * `roster_repeated_column`: (422) Two columns are headed “…”. Rename one, or give numbers in first_name_column and last_name_column.
            * `roster_no_pupils`: (422) The file lists no pupils: it is empty, or all its people have another role or have left.
            * `roster_no_values`: (422) The list holds only formulas that have failed or have no saved value. Open it and save it again.
            * `roster_has_errors`: (422) Nothing was imported. Rows to correct: …. Row …: …
            * `roster_has_doubts`: (422) Nothing was imported. Doubts to answer or accept: …. …
            * `former_namesake`: (409) A pupil of this name is inactive or has left this class. If this is the same child, bring them back to keep their history. Only an admin or their teacher can.
        detail:
          type: string
          description: A sentence fit to show a person, in the language of `Accept-Language`.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: 'With `invalid`: the fields at fault.'
        doubts:
          type: array
          items:
            $ref: '#/components/schemas/RosterDoubt'
          description: 'With a refused roster: the doubts that are still open.'
      required:
      - code
      - detail
      - status
      - title
      example:
        status: 409
        title: Conflict
        code: not_your_turn
        detail: It is not your turn.
    Profile:
      type: object
      description: All that players see of themselves.
      properties:
        id:
          type: string
          description: The player's id.
        type:
          type: string
          description: |-
            What kind of player it is. More values may be added.

            * `guest`: Known by a token alone.
            * `account`: Has a username and a password.
            * `child`: Managed by a parent's account.
            * `pupil`: Managed by a school.
        alias:
          type: string
          description: A generated name in the request's language, which is all that
            strangers see.
        display_name:
          type: string
          description: The name that the player typed, if any.
        username:
          type: string
          description: An account's username.
        language:
          type: string
          description: A child's or a pupil's own language, in which to show the app
            to them.
        at_home:
          type: boolean
          description: Present for a pupil who uses a home token.
        email:
          type: string
          description: The address for password resets.
        email_verified:
          type: boolean
          description: 'Of an account: whether `email` is verified, as resets need.'
        protected:
          type: boolean
          description: 'Of an account: whether sensitive changes need `POST /me/confirm`.'
        has_password:
          type: boolean
          description: 'Of an account: whether it has a password.'
        listed:
          type: boolean
          description: Whether the player appears on public leaderboards.
        calls:
          type: boolean
          description: Whether apps should ask for games with calls, as the player,
            a parent or a class chose. The server does not apply it.
        time_zone:
          type: string
          description: 'Where their days begin: their own choice, their parent''s
            or their school''s, or else UTC.'
        totals_up_to:
          type: integer
          description: 'The largest total that they are taught: their own, their class''s,
            or else 20.'
        plays_with:
          type: string
          description: |-
            Whom a child may meet. More values may be added.

            * `family`: Only the parent, brothers and sisters, whatever `listed` says.
            * `friends`: Also anyone with whom a game's code is shared.
        suspended:
          type: boolean
          description: Present while an operator keeps the player's family from play
            with others.
        barred:
          type: boolean
          description: Present while an operator keeps the player off the leaderboards.
        schools:
          type: array
          items:
            $ref: '#/components/schemas/Membership'
          description: The schools that the player belongs to.
        current_game_id:
          type: string
          description: The newest unfinished game, a teacher's table first.
        created_at:
          type: string
          format: date-time
          description: When the player signed up.
      required:
      - alias
      - calls
      - created_at
      - id
      - listed
      - schools
      - time_zone
      - totals_up_to
      - type
      example:
        id: p7fy3ul2gq6bxe5sr4ndom7a
        type: guest
        alias: Swift Tabby 12
        listed: true
        calls: true
        time_zone: UTC
        totals_up_to: 20
        schools: []
        created_at: '2026-03-02T09:14:00Z'
    ProfileChange:
      type: object
      description: The changes to make to a profile. An empty string clears text.
      properties:
        display_name:
          type: string
          description: Shown within a family, and between two accounts who join by
            code. Others see the alias.
          maxLength: 60
          nullable: true
        email:
          type: string
          description: Used only to reset a forgotten password, once it is verified.
          maxLength: 254
          nullable: true
        protected:
          type: boolean
          description: Whether an account's sensitive changes need `POST /me/confirm`
            first. On by default.
          nullable: true
        listed:
          type: boolean
          description: Whether to appear on public leaderboards.
          nullable: true
        calls:
          type: boolean
          description: Whether apps should ask for games with calls.
          nullable: true
        time_zone:
          type: string
          description: Where the player's days begin, such as `Europe/Paris`.
          maxLength: 64
          nullable: true
        totals_up_to:
          description: 'The largest total that is taught: 5, 10 or 20. By default
            20.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          allOf:
          - $ref: '#/components/schemas/TotalsUpTo'
      example:
        display_name: Sam
        listed: false
      additionalProperties: false
    ProfilePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Profile'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    ProgressAnswer:
      type: object
      description: A first try at an addition.
      properties:
        id:
          type: string
          description: Its own id, which no other answer ever has.
        pupil_id:
          type: string
          description: Who gave it, if they are a pupil.
        card:
          type: string
          description: The addition's label.
        total:
          type: integer
          description: What the player answered. A pass has none.
        correct:
          type: boolean
          description: Whether that was right.
        elapsed_ms:
          type: integer
          description: How long it took, if it was timed.
        answered_at:
          type: string
          format: date-time
          description: When it was given.
        game_id:
          type: string
          description: The game in which it was given.
        frame:
          type: integer
          description: The frame of that game's replay that has the call, or shows
            the card.
        can_replay:
          type: boolean
          description: 'With a game: whether it is over, and the caller may open its
            replay.'
        practice_id:
          type: string
          description: The practice in which it was given.
        offline:
          type: boolean
          description: 'Whether it was sent later: by `POST /me/answers`, or in an
            offline practice.'
      required:
      - answered_at
      - card
      - correct
      - id
      - offline
    ProgressAnswerPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ProgressAnswer'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    ProgressDay:
      type: object
      description: A day on which the player gave answers.
      properties:
        day:
          type: string
          format: date
          description: Its date.
        answers:
          type: integer
          description: Answers given.
        correct:
          type: integer
          description: How many of them were right.
      required:
      - answers
      - correct
      - day
    ProgressWeek:
      type: object
      description: One week's activity.
      properties:
        games:
          type: integer
          description: Games finished. A game counts once for each pupil in it.
        wins:
          type: integer
          description: Games won.
        minutes:
          type: number
          format: double
          description: Time spent in games and practices, with long pauses left out.
        games_played:
          type: integer
          description: 'For a class: games finished, each counted once.'
        minutes_played:
          type: number
          format: double
          description: 'For a class: minutes, with each game counted once.'
        start:
          type: string
          format: date
          description: Its Monday.
        answers:
          type: integer
          description: Answers given.
        correct:
          type: integer
          description: How many of them were right.
      required:
      - answers
      - correct
      - games
      - minutes
      - start
      - wins
    Provider:
      type: object
      description: An OpenID Connect provider with which teachers and parents can
        sign in.
      properties:
        id:
          type: string
          description: What requests call it, such as `google` or `microsoft`.
        name:
          type: string
          description: Its name, for a button.
        issuer:
          type: string
          description: Where its discovery document is, under `/.well-known/openid-configuration`.
        client_id:
          type: string
          description: The server's client id there, which an SDK may need as the
            ID token's audience.
      required:
      - client_id
      - id
      - issuer
      - name
    ProviderSession:
      type: object
      description: An account and a new token.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          description: Whose token it is.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. It is not shown
            again.'
        expires_at:
          type: string
          format: date-time
          description: When the token stops working, if it ever does.
        created:
          type: boolean
          description: Whether this sign-in made the account.
      required:
      - created
      - player
      - token
    ProviderSignIn:
      type: object
      description: A provider's ID token for whoever is signing in.
      properties:
        provider:
          type: string
          description: The id of one of the `providers` of `GET /server`.
          maxLength: 32
        id_token:
          type: string
          description: The ID token that the provider gave.
          maxLength: 16384
        nonce:
          type: string
          description: This server's nonce, which the provider put in the ID token.
          maxLength: 256
        device_name:
          type: string
          description: What `GET /tokens` calls this device, such as `Kitchen tablet`.
          maxLength: 60
          nullable: true
        protected:
          type: boolean
          description: Whether an account that this makes is protected. On by default.
          nullable: true
        may_create:
          type: boolean
          description: If false, an unknown identity makes no account and leaves the
            nonce unused, so that an app can first ask whether the person has an account
            already.
          nullable: true
      required:
      - id_token
      - nonce
      - provider
      example:
        provider: google
        id_token: eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiI3In0.c2lnbmF0dXJl
        nonce: Jx0v3kQ8mZp5Tn2cW7yLr4bHd9sGf6aEu1iOq_N-XwA.1vBq2K.c3Rk8yPz0mWf5nLx7bVq2hJd9tGs4aEu6iOr1_N-YwB
      additionalProperties: false
    Pupil:
      type: object
      description: A pupil, as staff see them.
      properties:
        id:
          type: string
          description: The pupil's id, which is also their id as a player.
        school_id:
          type: string
          description: Their school.
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name, if the school gave one.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        class_ids:
          type: array
          items:
            type: string
          description: Their classes, archived ones too.
        pictures:
          type: array
          items:
            type: string
          description: The ids of their three sign-in pictures, in order. A school's
            key gets none.
        locked:
          type: boolean
          description: Whether ten wrong tries have locked their pictures.
        fast_seconds:
          type: integer
          description: Their own, if it overrides the class's. 0 is untimed.
        totals_up_to:
          type: integer
          description: Their own, if it overrides the class's.
        language:
          type: string
          description: Their own language, if they have one.
        active:
          type: boolean
          description: Whether they are in a live class. An inactive pupil cannot
            sign in.
        purge_at:
          type: string
          format: date-time
          description: When an inactive pupil will be erased.
        last_class_id:
          type: string
          description: The live class that an inactive pupil was in last, unless deleted.
        moved_on:
          type: boolean
          description: 'Only in an archived class''s list, and only true: the pupil
            is no longer the caller''s. They then have no `pictures`, and only this
            class.'
        created_at:
          type: string
          format: date-time
          description: When they were added.
      required:
      - active
      - class_ids
      - created_at
      - first_name
      - id
      - label
      - locked
      - pictures
      - school_id
      example:
        id: u4kb6wm2xe7qz3hd5ncy2rvf
        school_id: s2nh7dq4xw6kc3vy5rbj7mta
        first_name: Léa
        last_name: Martin
        label: Léa Martin
        class_ids:
        - c5ty3jn7bq2wk6xm4hzd7ape
        pictures:
        - fish
        - sun
        - boat
        locked: false
        active: true
        created_at: '2026-03-02T08:05:00Z'
    PupilChange:
      type: object
      description: The changes to make to a pupil.
      properties:
        first_name:
          type: string
          description: What schoolmates see.
          maxLength: 100
          nullable: true
        last_name:
          type: string
          description: An initial will do.
          maxLength: 100
          nullable: true
        fast_seconds:
          type: integer
          maximum: 600
          minimum: 0
          description: Overrides the class's. 0 is untimed.
          nullable: true
        totals_up_to:
          description: 'The largest total that is taught: 5, 10 or 20. It overrides
            the class''s.'
          maximum: 2147483647
          minimum: 0
          nullable: true
          allOf:
          - $ref: '#/components/schemas/TotalsUpTo'
        language:
          type: string
          description: Their own language, such as `es`, from `GET /server`. By default
            they have none.
          maxLength: 16
          nullable: true
        clear_fast_seconds:
          type: boolean
          description: Go back to the class's `fast_seconds`.
          nullable: true
        clear_totals_up_to:
          type: boolean
          description: Go back to the class's `totals_up_to`.
          nullable: true
      example:
        fast_seconds: 0
      additionalProperties: false
    PupilConcern:
      type: object
      description: A pupil, and a difficulty of theirs that is not about one fact
        family.
      properties:
        reason:
          type: string
          description: |-
            What it is. More values may be added.

            * `weak_overall`: Wrong often, in many families.
            * `guessing`: Mostly wrong, fast and far off.
            * `reversed_digits`: Types the right total's digits the wrong way round.
        detail:
          type: string
          description: The same as a sentence for an adult, in the language of `Accept-Language`.
        facts:
          type: array
          items:
            type: string
          description: For `weak_overall`, the facts to begin with. Otherwise those
            that show it.
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name, if they have one.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        pupil_id:
          type: string
          description: The pupil's id.
      required:
      - detail
      - facts
      - first_name
      - label
      - pupil_id
      - reason
    PupilGroup:
      type: object
      description: Pupils with the same need.
      properties:
        reason:
          type: string
          description: |-
            Which need. More values may be added.

            * `weak_overall`: Wrong often, in many families.
            * `guessing`: Mostly wrong, fast and far off.
            * `reversed_digits`: Types the right total's digits the wrong way round.
            * `family`: A gap in `family`.
            * `not_placed`: Too few answers to tell.
            * `review`: Many facts are long overdue.
        family:
          type: string
          description: The fact family, when `reason` is `family`.
        title:
          type: string
          description: A short name for the need, in the language of `Accept-Language`.
        detail:
          type: string
          description: The need and what to do, as sentences for a teacher, in the
            same language.
        pupil_ids:
          type: array
          items:
            type: string
          description: The pupils' ids, in order of name.
        assignment:
          allOf:
          - $ref: '#/components/schemas/GroupAssignment'
          description: An assignment for the group. It can be posted unchanged.
      required:
      - assignment
      - detail
      - pupil_ids
      - reason
      - title
    PupilHelpNeed:
      type: object
      description: A pupil, and a family with which they need help.
      properties:
        family:
          type: string
          description: |-
            The fact family. More values may be added.

            * `plus_one`: Plus one
            * `plus_two`: Plus two
            * `doubles`: Doubles
            * `near_doubles`: Near doubles
            * `bonds_to_ten`: Bonds to ten
            * `plus_ten`: Plus ten
            * `bridging_ten`: Bridging ten
        family_name:
          type: string
          description: Its name, in the language of `Accept-Language`.
        reason:
          type: string
          description: |-
            Why it is listed. More values may be added.

            * `family_gap`: Wrong far more often than on the player's other facts.
            * `off_by_one`: Often wrong, and mostly by one.
            * `often_wrong`: Often wrong, while other facts are weak too or have hardly been asked.
        detail:
          type: string
          description: The same as a sentence for an adult, in the language of `Accept-Language`.
        attempts:
          type: integer
          description: How many of the family's latest answers were judged.
        wrong:
          type: integer
          description: How many of those were wrong.
        facts:
          type: array
          items:
            type: string
          description: The facts that were missed, the most often missed first.
        game_ids:
          type: array
          items:
            type: string
          description: The games in which the wrong answers came, newest first.
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name, if they have one.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        pupil_id:
          type: string
          description: The pupil's id.
      required:
      - attempts
      - detail
      - facts
      - family
      - family_name
      - first_name
      - game_ids
      - label
      - pupil_id
      - reason
      - wrong
    PupilName:
      type: object
      description: A name for a pupil to choose.
      properties:
        id:
          type: string
          description: The pupil's id.
        name:
          type: string
          description: Their first name, with one initial at most and then a number
            to tell namesakes apart.
      required:
      - id
      - name
    PupilPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Pupil'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    PupilProgress:
      type: object
      description: One row of a class's report. Games, wins and minutes cover the
        report's weeks.
      properties:
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name, if they have one.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        attempts:
          type: integer
          description: All the answers ever given.
        correct:
          type: integer
          description: How many of them were right.
        games:
          type: integer
          description: Games finished. A game counts once for each pupil in it.
        wins:
          type: integer
          description: Games won.
        minutes:
          type: number
          format: double
          description: Time spent in games and practices, with long pauses left out.
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: What they are being taught, and how much of it they know.
        chance:
          type: number
          format: double
          description: 'Once answered: the share of the grid that they would get right.'
        placement:
          allOf:
          - $ref: '#/components/schemas/Placement'
          description: Their first result, once they have finished a practice.
        concerns:
          type: array
          items:
            $ref: '#/components/schemas/Concern'
          description: Their difficulties that are not about one family, the most
            serious first.
        id:
          type: string
          description: The pupil's id.
        fast_seconds:
          type: integer
          description: The longest median time that counts as fast. With 0, speed
            does not count.
        review_due_count:
          type: integer
          description: How many of their facts are due to be asked again.
        last_answered_at:
          type: string
          format: date-time
          description: When they last gave an answer.
        states:
          allOf:
          - $ref: '#/components/schemas/StateCounts'
          description: Their facts, by state.
        families:
          type: array
          items:
            $ref: '#/components/schemas/FamilyCell'
          description: Every family, in the order of the report's own.
      required:
      - attempts
      - concerns
      - correct
      - families
      - fast_seconds
      - first_name
      - games
      - id
      - label
      - minutes
      - review_due_count
      - states
      - target
      - wins
    PupilSignIn:
      type: object
      description: 'A pupil''s credentials: either `class_code`, `pupil_id` and `pictures`,
        or `card_secret`.'
      properties:
        class_code:
          type: string
          description: Case, spaces and hyphens do not matter.
          maxLength: 40
          nullable: true
        pupil_id:
          type: string
          description: From `GET /class-codes/{code}`.
          maxLength: 64
          nullable: true
        pictures:
          type: array
          items:
            type: string
            maxLength: 64
          description: Three picture ids, in order.
          maxItems: 3
          minItems: 3
          nullable: true
        card_secret:
          type: string
          description: A card's secret, or the whole text of its QR code.
          maxLength: 500
          nullable: true
        tablet_id:
          type: string
          description: Any random text, the same for pupils who share a tablet. They
            sit together.
          maxLength: 64
          nullable: true
      example:
        class_code: K7M2QXRD4
        pupil_id: u4kb6wm2xe7qz3hd5ncy2rvf
        pictures:
        - fish
        - sun
        - boat
      additionalProperties: false
    QuickBoard:
      type: object
      description: The board of the quick game.
      properties:
        piles:
          type: array
          items:
            $ref: '#/components/schemas/QuickPile'
          description: Piles 0 and 1.
        hands:
          type: array
          items:
            $ref: '#/components/schemas/QuickHand'
          description: One for each seat.
        offered_pile:
          type: integer
          description: 'While a card is being called: the pile that it is meant for.'
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: 'In a replay: the odd card, if the deck has one.'
      required:
      - hands
      - piles
    QuickHand:
      type: object
      description: One seat's hand.
      properties:
        seat:
          type: integer
          description: Whose it is.
        count:
          type: integer
          description: The cards in it.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Given for the caller's own seats, and in a replay.
      required:
      - count
      - seat
    QuickOptions:
      type: object
      description: The options of the quick game.
      properties:
        either_pile:
          type: boolean
          description: Let a neighbour of either face-up card cover either. Off by
            default.
          nullable: true
      additionalProperties: false
    QuickPile:
      type: object
      description: A face-up pile and the stock beside it.
      properties:
        top:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: The card to play on.
        stock:
          type: integer
          description: The face-down cards left in the stock.
        stock_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: 'In a replay: the stock, top first.'
        covered_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: 'In a replay: the cards under `top`.'
      required:
      - stock
      - top
    ReachedTarget:
      type: object
      description: The pupils who know every fact of their target.
      properties:
        totals_up_to:
          type: integer
          description: Their target.
        next_totals_up_to:
          type: integer
          description: The next one, if there is one, to set with `updatePupil`.
        pupil_ids:
          type: array
          items:
            type: string
          description: The pupils' ids, in order of name.
      required:
      - pupil_ids
      - totals_up_to
    Recipe:
      type: object
      description: The recipe that a deck was made from.
      properties:
        tables:
          type: array
          items:
            type: integer
          description: Addition tables.
        families:
          type: array
          items:
            type: string
          description: Fact families.
        max_total:
          type: integer
          description: The highest total.
    RefusedAnswer:
      type: object
      description: An entry that can never be stored as it is, and its first fault.
      properties:
        index:
          type: integer
          description: Its place in the batch, from 0.
        field:
          type: string
          description: The field at fault, unless the whole entry is.
        code:
          type: string
          description: The fault, as a field's error code.
        detail:
          type: string
          description: The fault in words.
      required:
      - code
      - detail
      - index
    Replay:
      type: object
      description: What a game was played with, and how it ended.
      properties:
        game_id:
          type: string
          description: The game's id. Absent if shared.
        kind:
          type: string
          description: |-
            Which game it was. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        status:
          type: string
          description: |-
            How it ended. More values may be added.

            * `waiting`: A seat is still open.
            * `playing`: Under way.
            * `finished`: Over, with a `result`.
            * `abandoned`: Over, with no `result`.
        rules_version:
          type: integer
          description: The version of the rules that it followed.
        calls:
          type: boolean
          description: Whether its players called totals.
        seed:
          type: string
          description: The seed of its deal and its shuffles. Absent if shared, or
            if it was typed by someone whose name the caller may not read.
        options:
          allOf:
          - $ref: '#/components/schemas/GameOptions'
          description: Its options.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Its deck.
        deal:
          allOf:
          - $ref: '#/components/schemas/Deal'
          description: The board of frame 0.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: Its seats, with their final scores.
        result:
          allOf:
          - $ref: '#/components/schemas/GameResult'
          description: Absent if it was abandoned.
        unplayed:
          type: boolean
          description: 'Present, and true, if the game counts as nobody''s win: it
            had no move, a stop or a clock ended it before each person had moved,
            or its winner is a pupil who never moved.'
        frame_count:
          type: integer
          description: The number of frames, the deal included.
        started_at:
          type: string
          format: date-time
          description: When the cards were dealt. Absent if shared.
        ended_at:
          type: string
          format: date-time
          description: When it ended. Absent if shared.
      required:
      - calls
      - cards
      - deal
      - frame_count
      - kind
      - options
      - rules_version
      - seats
      - status
      example:
        game_id: k5xq2m7vab3tn6hj4wzrdc2e
        kind: memory
        status: finished
        rules_version: 1
        calls: false
        seed: lesson-4
        options:
          pairs: 2
        cards:
        - label: 3+4
          value: 7
          addends:
          - 3
          - 4
        - label: '8'
          value: 8
        - label: '7'
          value: 7
        - label: 4+4
          value: 8
          addends:
          - 4
          - 4
        deal:
          memory:
            turns: 0
            table:
            - position: 0
              face: down
              card:
                label: 3+4
                value: 7
                addends:
                - 3
                - 4
            - position: 1
              face: down
              card:
                label: '8'
                value: 8
            - position: 2
              face: down
              card:
                label: '7'
                value: 7
            - position: 3
              face: down
              card:
                label: 4+4
                value: 8
                addends:
                - 4
                - 4
        seats:
        - seat: 0
          type: player
          name: Sam
          yours: true
          score: 2
          rank: 1
        result:
          reason: completed
          winners:
          - 0
        frame_count: 7
    ReplayFrame:
      type: object
      description: One step of a game, and the board after it with every card visible.
      properties:
        index:
          type: integer
          description: Its number. Frame 0 is the deal.
        move:
          allOf:
          - $ref: '#/components/schemas/Move'
          description: The move. The deal, a resignation, a stop and a time limit
            have none.
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
          description: What the step led to.
        scores:
          type: array
          items:
            type: integer
          description: Each seat's score after it.
        to_move:
          type: array
          items:
            type: integer
          description: The seats to move after it.
        pending_calls:
          type: array
          items:
            $ref: '#/components/schemas/PendingCall'
          description: 'With calls: the totals still owed after it.'
        memory:
          allOf:
          - $ref: '#/components/schemas/MemoryBoard'
          description: The board, when `kind` is `memory`.
        war:
          allOf:
          - $ref: '#/components/schemas/WarBoard'
          description: The board, when `kind` is `war`.
        quick:
          allOf:
          - $ref: '#/components/schemas/QuickBoard'
          description: The board, when `kind` is `quick`.
      required:
      - events
      - index
      - scores
      - to_move
      example:
        index: 1
        move:
          type: flip
          position: 0
          seat: 0
          turn: 0
        events:
        - seq: 3
          type: card_turned
          at: '2026-03-02T09:15:04Z'
          seat: 0
          position: 0
          card:
            label: 3+4
            value: 7
            addends:
            - 3
            - 4
        scores:
        - 0
        to_move:
        - 0
        memory:
          turns: 0
          table:
          - position: 0
            face: down
            card:
              label: 3+4
              value: 7
              addends:
              - 3
              - 4
          - position: 1
            face: down
            card:
              label: '8'
              value: 8
          - position: 2
            face: down
            card:
              label: '7'
              value: 7
          - position: 3
            face: down
            card:
              label: 4+4
              value: 8
              addends:
              - 4
              - 4
    ReplayFramePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReplayFrame'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Report:
      type: object
      description: A report that was sent to the operator.
      properties:
        id:
          type: string
          description: The report's id.
        player_id:
          type: string
          description: The player who was reported.
        game_id:
          type: string
          description: The game.
        reason:
          type: string
          description: |-
            What was wrong. More values may be added.

            * `name`: A name that they typed is offensive.
            * `pestering`: They will not leave someone alone.
            * `cheating`: They do not play fairly.
        created_at:
          type: string
          format: date-time
          description: When it was sent.
      required:
      - created_at
      - game_id
      - id
      - player_id
      - reason
      example:
        player_id: p7fy3ul2gq6bxe5sr4ndom7a
        game_id: k5xq2m7vab3tn6hj4wzrdc2e
        reason: name
        id: r4mc7xq2vd5kt3hy6wzbn2je
        created_at: '2026-03-02T09:14:00Z'
    Resignation:
      type: object
      description: The seat to resign. It may be empty.
      properties:
        seat:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: One of the caller's seats. By default, all of them.
          nullable: true
      example:
        seat: 1
      additionalProperties: false
    RoleChange:
      type: object
      description: A new role.
      properties:
        role:
          description: The role to give.
          allOf:
          - $ref: '#/components/schemas/StaffRole'
        keep_cards:
          type: boolean
          description: Keep the codes and cards of the classes that someone loses.
            For school admins only.
          nullable: true
      required:
      - role
      example:
        role: admin
      additionalProperties: false
    Roster:
      type: object
      description: What an import did, or would do.
      properties:
        pupils:
          type: array
          items:
            $ref: '#/components/schemas/RosterPupil'
          description: The pupils of the rows with no error, in the file's order.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/RosterError'
          description: The rows to correct or settle. Only a preview has any.
        doubts:
          type: array
          items:
            $ref: '#/components/schemas/RosterDoubt'
          description: Where the reading may be wrong. A clean list has none.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/RosterWarning'
          description: Remarks about the file as a whole.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/RosterSkip'
          description: The rows that are not the header, a pupil, an error or empty.
        new_classes:
          type: array
          items:
            type: string
          description: The names of the classes that the import makes.
        classes:
          type: array
          items:
            $ref: '#/components/schemas/RosterClass'
          description: The file's classes.
        removals:
          type: array
          items:
            $ref: '#/components/schemas/RosterMove'
          description: 'With `sync`: every pupil who leaves a class.'
        additions:
          type: array
          items:
            $ref: '#/components/schemas/RosterMove'
          description: 'With `sync`: the known pupils who only join one.'
        archived_classes:
          type: array
          items:
            type: string
          description: 'With `sync`: the names of the classes that have gone.'
        teachers:
          type: array
          items:
            $ref: '#/components/schemas/RosterTeacher'
          description: 'With `sync`: what changes for teachers.'
        changes_only:
          type: boolean
          description: 'With `sync`: whether the file is a delta, or only partly full.'
        header_row:
          type: integer
          description: The row that was read as the header, if any.
        columns:
          allOf:
          - $ref: '#/components/schemas/RosterColumns'
          description: Which column serves which field. `FIELD_column` changes one.
        ignored_columns:
          type: array
          items:
            type: string
          description: The other columns, named in the same way. Nothing in them is
            kept.
        ignored_sheets:
          type: array
          items:
            type: string
          description: A workbook's other sheets that hold something.
      required:
      - classes
      - columns
      - doubts
      - errors
      - ignored_columns
      - ignored_sheets
      - new_classes
      - pupils
      - skipped
      - warnings
      example:
        pupils:
        - row: 2
          first_name: Ann
          last_name: Lee
          class_names:
          - 2B
          action: create
        errors: []
        doubts: []
        warnings: []
        skipped: []
        new_classes:
        - 2B
        classes:
        - name: 2B
          action: create
        header_row: 1
        columns:
          first_name: Forename
          last_name: Surname
          class_name: Class
        ignored_columns:
        - Date of birth
        ignored_sheets: []
    RosterCandidate:
      type: object
      description: One of the school's pupils, who may be the child that a row names.
      properties:
        pupil_id:
          type: string
          description: The id to give in `settle`.
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name, if any.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        class_names:
          type: array
          items:
            type: string
          description: Their live classes, among those that the caller may see.
      required:
      - class_names
      - first_name
      - label
      - pupil_id
    RosterClass:
      type: object
      description: One of the file's classes.
      properties:
        name:
          type: string
          description: The name that it will have.
        action:
          type: string
          description: |-
            What the import does. More values may be added.

            * `create`: A new class.
            * `rename`: A class that has another title.
            * `restore`: An archived class that a sync brings back.
            * `unchanged`: A class that keeps its name.
        class_id:
          type: string
          description: Its id, unless it is new.
        previous_name:
          type: string
          description: 'With `rename`: its name until now.'
        outside_key:
          type: string
          description: The outside id's keyed hash, if any. Send it back in a corrected
            list.
      required:
      - action
      - name
    RosterColumns:
      type: object
      description: 'Each field''s column: its heading, or its number from 1 if it
        has no heading of its own.'
      properties:
        first_name:
          type: string
          description: First names.
        last_name:
          type: string
          description: Last names.
        usage_name:
          type: string
          description: The French nom d'usage, which replaces the last name where
            filled.
        full_name:
          type: string
          description: Both names in one cell.
        class_name:
          type: string
          description: Classes.
        outside_id:
          type: string
          description: The school system's ids.
        role:
          type: string
          description: Roles. Only pupils are imported.
        status:
          type: string
          description: Statuses. Those who have left are skipped.
        enabled:
          type: string
          description: Whether people may sign in. Those who may not are skipped.
        end_date:
          type: string
          description: The dates on which people leave. Those who have left are skipped.
        school:
          type: string
          description: Schools. More than one is a doubt.
    RosterDoubt:
      type: object
      description: A guess made in reading the file. It stops the import until it
        is answered or accepted.
      properties:
        code:
          type: string
          description: |-
            What it is. More values may be added.

            * `encoding`: “…” seems to have damaged accents. Choose the file's encoding, or save it as CSV UTF-8.
            * `other_sheets`: The sheet “…” was read, but there are names on “…” too. Choose the sheet of the pupils.
            * `hidden_rows`: These rows are hidden in the spreadsheet, perhaps by a filter: “…”. Keep them or skip them.
            * `several_schools`: The file is for several schools: “…”. Choose yours.
            * `only_changes`: This is a delta export. It removes people, or enrols people whom it does not list, and only a sync does that.
            * `many_leavers`: This would take … of … pupils out of their classes. Check that the file is whole.
            * `many_teachers`: This would take their teachers from … of … classes, and renew their cards. Check that the file is whole.
            * `cut_off`: The file stops in the middle of a row. Check that it is whole.
            * `unknown_records`: Some enrolments (…) are of a pupil or a class that neither this file nor an earlier sync has listed, and were left out. Send a full export.
            * `names_across`: The names run across row …, where a list has them down a column: “…”. Each column was read as a row.
            * `several_on_a_line`: Each name between commas was read as a pupil, as in “…”.
            * `comma_in_name`: A comma inside the name seems to have cut it into two cells, which were joined again: “…”.
            * `name_order`: The last names seem to come first, as in “…”. Check which is which.
            * `unused_classes`: The column “…” seems to hold classes, and was not used for them: “…”.
            * `unused_names`: The column “…” holds names too, and was not used: “…”. Check which are the pupils'.
            * `another_table`: Another table seems to start at “…”. The rows below it were read as pupils too.
            * `perhaps_not_a_name`: “…” is unlike the other rows. It may be a title, a group or a note, and not a pupil's name.
            * `perhaps_adult`: “…” suggests an adult, and not a pupil.
            * `perhaps_left`: “…” suggests a pupil who has left.
            * `unknown_role`: “…” was read as a pupil, though the role “…” does not say so.
            * `left_out`: “…” was left out, as it does not seem to be a pupil.
            * `note_in_name`: In “…”, “…” was taken for a note and left out of the name.
            * `odd_name`: “…” holds something that the other names do not.
            * `perhaps_repeated`: “…” is on several rows, and was read as several children. It may be one child listed twice.
            * `read_as_one`: “…” seems to be one child listed twice, once for each guardian, and was read as one.
            * `no_class`: These rows name no class, though the others do.
            * `class_is_a_date`: The class “…” looks like a date or a time. A spreadsheet does that to names such as 3-4.
            * `odd_class`: “…” may not be a class of its own.
            * `formula_error`: In the column “…”, a formula has failed or has no saved value. It was read as empty.
            * `reused_id`: “…” has the id of a pupil with another name, and was read as a different child.
            * `similar_pupil`: The class has “…”, who is not on this list. This row may be the same child.
            * `colleagues_namesake`: Another teacher has a pupil called “…”. If this is the same child, ask an admin to import the list, to keep their history.
            * `inactive_namesake`: The school has an inactive pupil called “…”. If this is the same child, say so to keep their history. Only an admin or their last teacher can.
            * `no_roles`: This file does not say who is a pupil, so staff and parents may be listed too. Send the whole zip, with roles.csv.
        rows:
          type: array
          items:
            type: integer
          description: The rows in doubt. Empty if it is about the whole list.
        column:
          type: string
          description: The column in doubt, named as in `columns`.
        detail:
          type: string
          description: The same as a sentence that quotes the text, fit to show a
            person.
        choices:
          type: array
          items:
            type: string
          description: The values of `sheet`, `school` or `encoding` that would answer
            it.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/RosterCandidate'
          description: 'With a doubt about who a row is: whom it may be, among the
            caller''s pupils.'
      required:
      - code
      - detail
      - rows
    RosterDraft:
      type: object
      description: A row that is not imported, as far as it was read, for a person
        to correct.
      properties:
        first_name:
          type: string
          description: What stands for the first name.
        last_name:
          type: string
          description: What stands for the last name.
        class_names:
          type: array
          items:
            type: string
          description: The classes that it names.
        outside_key:
          type: string
          description: The outside id's keyed hash, if any. Send it back in a corrected
            list.
      required:
      - class_names
    RosterError:
      type: object
      description: A row that stops the import.
      properties:
        row:
          type: integer
          description: Its number in the file, from 1, as a spreadsheet shows it.
            In a zip, in the file of people.
        code:
          type: string
          description: |-
            What is wrong. More values may be added.

            * `missing_name`: This row has no first name.
            * `not_a_name`: This is a number, a date, an address or a title, and not a name.
            * `no_saved_value`: A formula for this name has failed or has no saved value. Type the name, or mend the workbook.
            * `name_too_long`: The name of a pupil or a class can have … characters.
            * `garbled_name`: A name holds control characters or damaged accents. Type it again.
            * `extra_cells`: This row has more cells than the header. Put quotation marks round a cell that holds the separator.
            * `rounded_id`: A spreadsheet has rounded this id, as in 1.2E+11. Export the list again.
            * `repeated_id`: Row … has the same id and another name.
            * `undescribed_class`: This pupil is enrolled in a class that the zip does not list. Send a full export.
            * `in_too_many_classes`: A roster can put a pupil in … classes.
            * `ambiguous_pupil`: The school already has a pupil of this name. Say whether this is the same child or a new one.
            * `not_your_class`: The name “…” is taken by a class that you do not teach. Use another, or ask an admin.
            * `not_your_pupil`: This id is in use outside your classes. Ask an admin to import this row.
            * `class_needed`: This row names no class. Choose one of yours with class_id.
            * `no_room_in_class`: “…” is full. A class can have … pupils.
        detail:
          type: string
          description: The same as a sentence, fit to show a person.
        class_names:
          type: array
          items:
            type: string
          description: 'With `ambiguous_pupil`: the row''s classes.'
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/RosterCandidate'
          description: 'With `ambiguous_pupil`: up to ten namesakes.'
        draft:
          allOf:
          - $ref: '#/components/schemas/RosterDraft'
          description: What the row holds.
      required:
      - code
      - detail
      - row
    RosterMove:
      type: object
      description: One of the school's pupils, whose classes a sync changes.
      properties:
        pupil_id:
          type: string
          description: The pupil's id.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        leaves:
          type: array
          items:
            type: string
          description: The names of the classes that they leave, or that are archived.
        joins:
          type: array
          items:
            type: string
          description: The names of the classes that they join.
        active:
          type: boolean
          description: False for one who is left in no class, and so is signed out.
      required:
      - active
      - joins
      - label
      - leaves
      - pupil_id
    RosterPupil:
      type: object
      description: A row that is a pupil.
      properties:
        row:
          type: integer
          description: Its number in the file, from 1, as a spreadsheet shows it.
            In a zip, in the file of people.
        first_name:
          type: string
          description: The first name that the pupil will have.
        last_name:
          type: string
          description: The last name, if any.
        class_names:
          type: array
          items:
            type: string
          description: The classes that the row puts the pupil in.
        action:
          type: string
          description: |-
            What the import does. More values may be added.

            * `create`: A new pupil.
            * `update`: A pupil who gets another name, another class or an outside id.
            * `unchanged`: A pupil who is already as the row says.
        pupil_id:
          type: string
          description: The pupil's id. In a preview, a new pupil has none.
        previous_name:
          type: string
          description: The whole name until now, if the row changes it.
        left_out:
          type: string
          description: A note that stood beside the name, and is not kept.
        outside_key:
          type: string
          description: The outside id's keyed hash, if any. Send it back in a corrected
            list.
      required:
      - action
      - class_names
      - first_name
      - row
    RosterSkip:
      type: object
      description: A row that is left out, and stops nothing.
      properties:
        row:
          type: integer
          description: Its number in the file, from 1, as a spreadsheet shows it.
            In a zip, in the file of people.
        reason:
          type: string
          description: |-
            Why it is left out. More values may be added.

            * `heading`: A title, a total, or the header again.
            * `no_name`: A numbered line with nothing on it.
            * `not_a_pupil`: The file gives this person another role, or none.
            * `not_active`: The file says that this person has left.
            * `repeated`: An earlier row is the same child, and takes this row's classes too.
            * `hidden`: A spreadsheet hides it, and `hidden_rows` is `skip`.
            * `other_school`: It is not of the `school` that was asked for.
        draft:
          allOf:
          - $ref: '#/components/schemas/RosterDraft'
          description: What the row holds. Only the first 2,000 such rows have it.
      required:
      - reason
      - row
    RosterTeacher:
      type: object
      description: A teacher whose classes a sync changes, or who is yet to be invited.
      properties:
        name:
          type: string
          description: Their name.
        action:
          type: string
          description: |-
            What happens, or is to be done. More values may be added.

            * `add`: A member of staff who is given the classes.
            * `remove`: A member of staff who loses the classes. Their codes and cards are renewed.
            * `invite`: A teacher whose address is not the verified one of any member of staff.
        class_names:
          type: array
          items:
            type: string
          description: The classes concerned.
        player_id:
          type: string
          description: A member of staff's id.
        email:
          type: string
          description: 'With `invite`: their address in the file, if any.'
      required:
      - action
      - class_names
      - name
    RosterWarning:
      type: object
      description: Something to check before importing.
      properties:
        code:
          type: string
          description: |-
            What it is. More values may be added.

            * `some_without_class`: Only some rows name a class. If a class is written once for several pupils, as in merged cells, repeat it on each row.
            * `all_ended`: All the file's end dates have passed, so it was read as it stood on its last day. Check that it is this year's export.
            * `no_roles`: This file does not say who is a pupil, so staff and parents may be listed too. Send the whole zip, with roles.csv.
        detail:
          type: string
          description: The same as a sentence, fit to show a person.
      required:
      - code
      - detail
    School:
      type: object
      description: A school at which the caller works.
      properties:
        id:
          type: string
          description: The school's id.
        name:
          type: string
          description: Its name.
        time_zone:
          type: string
          description: The time zone of its days and weeks.
        retention_days:
          type: integer
          description: How long its inactive pupils and archived classes are kept.
        grace_until:
          type: string
          format: date-time
          description: 'Retention erases nothing before this time: 30 days after it
            was lowered, or a backup was restored.'
        role:
          type: string
          description: |-
            The caller's role in it. More values may be added.

            * `admin`: Sees the whole school, and manages its staff and settings.
            * `teacher`: Sees their own classes.
        created_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - created_at
      - id
      - name
      - retention_days
      - role
      - time_zone
      example:
        id: s2nh7dq4xw6kc3vy5rbj7mta
        name: Hill Street School
        time_zone: Europe/London
        retention_days: 365
        role: admin
        created_at: '2026-03-02T08:00:00Z'
    SchoolAnswers:
      type: object
      description: One page of a school's answers.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ProgressAnswer'
          description: This page's answers, in the order in which they were stored.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
        resume:
          type: string
          description: 'On the last page: the `cursor` that will give the answers
            stored since.'
      required:
      - results
    SchoolChange:
      type: object
      description: The changes to make to a school.
      properties:
        name:
          type: string
          description: The school's name.
          maxLength: 100
          nullable: true
        time_zone:
          type: string
          description: An IANA name. Days and weeks follow it. By default UTC.
          maxLength: 64
          nullable: true
        retention_days:
          type: integer
          maximum: 3650
          minimum: 1
          description: How long inactive pupils and archived classes are kept. By
            default 365.
          nullable: true
      example:
        retention_days: 180
      additionalProperties: false
    SchoolClass:
      type: object
      description: A class, as staff see it.
      properties:
        id:
          type: string
          description: The class's id.
        school_id:
          type: string
          description: Its school.
        name:
          type: string
          description: Its name.
        code:
          type: string
          description: What its pupils type to sign in. It is empty for a school's
            key.
        teachers:
          type: array
          items:
            $ref: '#/components/schemas/StaffMember'
          description: Those who teach it. School admins see it too.
        pupil_count:
          type: integer
          description: The number of its pupils.
        ask_totals:
          type: boolean
          description: Whether its pupils' games ask for totals.
        calls:
          type: boolean
          description: Whether apps should ask for calls for its pupils.
        show_leaderboard:
          type: boolean
          description: Whether its pupils see its leaderboard.
        fast_seconds:
          type: integer
          description: The time within which a secure fact is fluent. 0 is untimed.
        totals_up_to:
          type: integer
          description: The largest total that its pupils are taught, unless they have
            their own.
        closed_until:
          type: string
          format: date-time
          description: Until when picture sign-in is closed after too many failures.
        cards_renewed_at:
          type: string
          format: date-time
          description: When staff who lost access last caused new cards. Older ones
            must be printed again.
        archived:
          type: boolean
          description: Whether it is archived. Its code then does not work.
        purge_at:
          type: string
          format: date-time
          description: When an archived class will be deleted.
        created_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - archived
      - ask_totals
      - calls
      - code
      - created_at
      - fast_seconds
      - id
      - name
      - pupil_count
      - school_id
      - show_leaderboard
      - teachers
      - totals_up_to
      example:
        id: c5ty3jn7bq2wk6xm4hzd7ape
        school_id: s2nh7dq4xw6kc3vy5rbj7mta
        name: Year 2
        code: K7M2QXRD4
        teachers:
        - player_id: p7fy3ul2gq6bxe5sr4ndom7a
          name: year2.teacher
          role: teacher
          joined_at: '2026-03-02T09:15:00Z'
        pupil_count: 28
        ask_totals: true
        calls: true
        show_leaderboard: false
        fast_seconds: 6
        totals_up_to: 20
        archived: false
        created_at: '2026-03-02T09:15:00Z'
    SchoolClassPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SchoolClass'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    SchoolExport:
      type: object
      description: Everything stored about a school.
      properties:
        school:
          allOf:
          - $ref: '#/components/schemas/School'
          description: Its settings.
        staff:
          type: array
          items:
            $ref: '#/components/schemas/StaffMember'
          description: Its staff.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          description: Its unused invitations.
        keys:
          type: array
          items:
            $ref: '#/components/schemas/Key'
          description: Its keys.
        classes:
          type: array
          items:
            $ref: '#/components/schemas/SchoolClass'
          description: Its classes, archived ones too.
        assignments:
          type: array
          items:
            $ref: '#/components/schemas/Assignment'
          description: Their assignments.
        pupils:
          type: array
          items:
            $ref: '#/components/schemas/PlayerExport'
          description: Each pupil's own export.
        share_links:
          type: array
          items:
            $ref: '#/components/schemas/SchoolLink'
          description: The links to its games' replays.
        audit_log:
          type: array
          items:
            $ref: '#/components/schemas/AuditEntry'
          description: Its audit log, oldest first.
      required:
      - assignments
      - audit_log
      - classes
      - invitations
      - keys
      - pupils
      - school
      - share_links
      - staff
    SchoolLink:
      type: object
      description: A link to one of a school's games. Its maker may have left the
        school.
      properties:
        code:
          type: string
          description: The link's secret.
        url:
          type: string
          description: The replay in this API. Its frames are at `/frames` below it.
        viewer_url:
          type: string
          description: The page that plays it in a browser. Add `?frame=N` to open
            at a moment.
        game_id:
          type: string
          description: The game.
        kind:
          type: string
          description: |-
            Which game it is. More values may be added.

            * `memory`: Memory
            * `war`: Beggar-my-neighbour
            * `quick`: The quick game
        ended_at:
          type: string
          format: date-time
          description: When the game ended.
        maker_id:
          type: string
          description: Who shared it.
        maker_name:
          type: string
          description: Their display name, or else their username or alias.
      required:
      - code
      - ended_at
      - game_id
      - kind
      - maker_id
      - maker_name
      - url
      - viewer_url
      example:
        code: r6zc2hy7km4wq3xb5tdn7vje
        url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
        viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje
        game_id: g3xk6vq2nd7wc5hy4zbm7tre
        kind: memory
        ended_at: '2026-03-02T09:15:00Z'
        maker_id: p7fy3ul2gq6bxe5sr4ndom7a
        maker_name: year2.teacher
    SchoolLinkPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SchoolLink'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    SchoolPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/School'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Seat:
      type: object
      description: One seat at a game.
      properties:
        seat:
          type: integer
          description: Its number, from 0.
        type:
          type: string
          description: |-
            Who sits there. More values may be added.

            * `player`: A player with a token of their own.
            * `local`: Someone beside the creator, playing with the creator's token.
            * `bot`: A bot.
            * `open`: Nobody yet.
        player_id:
          type: string
          description: The player's id, for a seat of type `player`, unless they were
            erased.
        name:
          type: string
          description: 'The name to show: a typed one, or else an alias in the request''s
            language. Typed names pass only within a family, within a school and between
            two accounts. An open seat has none.'
        level:
          type: string
          description: |-
            A bot's level. More values may be added.

            * `easy`: A six-year-old can beat it.
            * `medium`: It is between `easy` and `hard`.
            * `hard`: It forgets nothing, and plans its hand.
        yours:
          type: boolean
          description: Whether the caller plays this seat.
        invited_id:
          type: string
          description: 'For an open seat: the player for whom it is kept.'
        away:
          type: boolean
          description: Present, and true, while its player has not been heard from
            for 24 seconds.
        score:
          type: integer
          description: 'Once started: pairs found, cards in the pile, or cards left
            in hand.'
        rank:
          type: integer
          description: 'Once finished: 1 is best, and equal scores share a rank.'
        resigned:
          type: boolean
          description: Present, and true, once the seat has resigned.
      required:
      - seat
      - type
      - yours
    Seating:
      type: object
      description: |-
        What a class is to play, by `kind` or `assignment_id`, and who sits where.

        With nobody named, everyone is seated.
      properties:
        deck_id:
          type: string
          description: One of the caller's decks. By default `box`.
          maxLength: 64
          nullable: true
        family:
          description: 'Instead of a deck: a fact family to practise.'
          nullable: true
          allOf:
          - $ref: '#/components/schemas/FactFamily'
        adaptive:
          type: boolean
          description: 'Instead of a deck: cards drawn to suit those who play.'
          nullable: true
        kind:
          description: Which game to play. Required without `assignment_id`.
          nullable: true
          allOf:
          - $ref: '#/components/schemas/Kind'
        assignment_id:
          type: string
          description: One of the class's assignments, which sets the game and cards.
          maxLength: 64
          nullable: true
        pupil_ids:
          type: array
          items:
            type: string
            maxLength: 64
          description: Those present. Tables fill in this order.
          maxItems: 500
          minItems: 1
          nullable: true
        table_size:
          type: integer
          maximum: 6
          minimum: 1
          description: Pupils at each table. By default 2.
          nullable: true
        tables:
          type: array
          items:
            type: array
            items:
              type: string
              maxLength: 64
            maxItems: 6
            minItems: 1
          description: 'Instead of `pupil_ids` and `table_size`: the pupils'' ids
            for each table.'
          maxItems: 500
          minItems: 1
          nullable: true
        partners:
          type: array
          items:
            type: array
            items:
              type: string
              maxLength: 64
            maxItems: 6
            minItems: 1
          description: The pupils' ids for some tables. The others who are present
            are seated as usual.
          maxItems: 500
          minItems: 1
          nullable: true
        sharers_together:
          type: boolean
          description: Seat pupils who share a tablet together. On by default.
          nullable: true
        calls:
          type: boolean
          description: Have pupils call totals. By default as the assignment says.
          nullable: true
        turn_seconds:
          type: integer
          maximum: 2592000
          minimum: 10
          description: A turn clock. Off by default.
          nullable: true
        memory:
          allOf:
          - $ref: '#/components/schemas/MemoryOptions'
          description: Options, when `kind` is `memory`.
          nullable: true
        war:
          allOf:
          - $ref: '#/components/schemas/WarOptions'
          description: Options, when `kind` is `war`.
          nullable: true
        quick:
          allOf:
          - $ref: '#/components/schemas/QuickOptions'
          description: Options, when `kind` is `quick`.
          nullable: true
      example:
        kind: memory
        adaptive: true
        table_size: 2
      additionalProperties: false
    Server:
      type: object
      description: A server's version and abilities, and its operator's pages.
      properties:
        version:
          type: string
          description: The service's version. Branch on `features` rather than on
            this.
        features:
          type: array
          items:
            type: string
          description: |-
            What it offers. More values may be added.

            * `calls`: Games in which players call the totals.
            * `practices`: Practice, and answers sent from offline play.
            * `inbox`: The inbox, presence and invitations.
            * `blocks`: Blocking a player.
            * `reports`: Reporting a player to the operator.
            * `parental_controls`: `plays_with`, a child's games, and making a guest a child.
            * `devices`: The list of an account's tokens.
            * `protected_accounts`: `protected`, and confirmations.
            * `school_keys`: Schools' keys, rosters that stay in step, and a school's answers.
            * `home_links`: Home codes, and parents who follow a pupil.
            * `oidc`: Sign-in with a provider. Only if the operator lists one.
            * `reset_mail`: Codes for password resets are sent by e-mail. Only if the operator names a mail server.
            * `webhooks`: Webhooks are sent. Only if the operator names a receiver.
        languages:
          type: array
          items:
            type: string
          description: The codes of the languages in which it answers.
        providers:
          type: array
          items:
            $ref: '#/components/schemas/Provider'
          description: The sign-in providers, in the operator's order.
        privacy_url:
          type: string
          description: The operator's privacy policy.
        support_url:
          type: string
          description: 'Where to ask the operator for help: a page, or a `mailto:`
            address.'
      required:
      - features
      - languages
      - providers
      - version
      example:
        version: 0.3.0
        features:
        - calls
        - inbox
        languages:
        - en
        - es
        providers: []
    Session:
      type: object
      description: A player and a new token.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          description: Whose token it is.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. It is not shown
            again.'
        expires_at:
          type: string
          format: date-time
          description: When the token stops working, if it ever does.
      required:
      - player
      - token
      example:
        player:
          id: p7fy3ul2gq6bxe5sr4ndom7a
          type: guest
          alias: Swift Tabby 12
        token: q1Zl8oXw0kq3V5n7yJb2uHc9sTd4eRf6gAi_mNp-LxE
    ShareLink:
      type: object
      description: A link to a replay. Anyone who has it can watch.
      properties:
        code:
          type: string
          description: The link's secret.
        url:
          type: string
          description: The replay in this API. Its frames are at `/frames` below it.
        viewer_url:
          type: string
          description: The page that plays it in a browser. Add `?frame=N` to open
            at a moment.
      required:
      - code
      - url
      - viewer_url
      example:
        code: r6zc2hy7km4wq3xb5tdn7vje
        url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
        viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje
    SharedTablet:
      type: object
      description: A tablet at which several pupils are signed in.
      properties:
        pupil_ids:
          type: array
          items:
            type: string
          description: This class's pupils who are signed in at it.
      required:
      - pupil_ids
    SignIn:
      type: object
      description: An account's credentials.
      properties:
        username:
          type: string
          description: Case does not matter.
          maxLength: 150
        password:
          type: string
          description: The account's password.
          maxLength: 256
        device_name:
          type: string
          description: What `GET /tokens` calls this device, such as `Kitchen tablet`.
          maxLength: 60
          nullable: true
      required:
      - password
      - username
      example:
        username: sam.parent
        password: three plus four
      additionalProperties: false
    SignInCard:
      type: object
      description: What to print on one pupil's card.
      properties:
        pupil_id:
          type: string
          description: The pupil's id.
        first_name:
          type: string
          description: Their first name.
        last_name:
          type: string
          description: Their last name, if the school gave one.
        label:
          type: string
          description: Their whole name, then a lasting number if they have shared
            a class with a namesake.
        list_name:
          type: string
          description: The name that they pick in the list behind the class code.
        class_code:
          type: string
          description: The class's code.
        pictures:
          type: array
          items:
            type: string
          description: The ids of their three pictures, in order.
        card_secret:
          type: string
          description: Signs the pupil in at `POST /pupil-tokens`, until the card
            is renewed.
        url:
          type: string
          description: 'The text of the QR code: a link to this server''s pages that
            ends with the secret.'
        qr_code:
          type: string
          description: The QR code, as a `data:` URL of an SVG image.
      required:
      - card_secret
      - class_code
      - first_name
      - label
      - list_name
      - pictures
      - pupil_id
      - qr_code
      - url
      example:
        pupil_id: u4kb6wm2xe7qz3hd5ncy2rvf
        first_name: Léa
        label: Léa
        list_name: Léa
        class_code: K7M2QXRD4
        pictures:
        - fish
        - sun
        - boat
        card_secret: Zl8oXw0kq3V5n7yJ
        url: https://cards.example.org/#/card/Zl8oXw0kq3V5n7yJ
        qr_code: data:image/svg+xml;charset=utf-8,%3Csvg%2F%3E
    SignInCardPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SignInCard'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    SignUp:
      type: object
      description: A new player. It is empty for a guest, and an account needs both
        a username and a password.
      properties:
        username:
          type: string
          description: Letters, digits and `@ . + - _`. Case does not matter.
          maxLength: 150
          minLength: 3
          nullable: true
        password:
          type: string
          description: At least 8 characters.
          maxLength: 256
          minLength: 8
          nullable: true
        display_name:
          type: string
          description: Shown within a family, and between two accounts who join by
            code. Others see the alias.
          maxLength: 60
          nullable: true
        email:
          type: string
          description: Used only to reset a forgotten password, once it is verified.
          maxLength: 254
          nullable: true
        protected:
          type: boolean
          description: Whether an account's sensitive changes need `POST /me/confirm`
            first. On by default.
          nullable: true
        device_name:
          type: string
          description: What `GET /tokens` calls this device, such as `Kitchen tablet`.
          maxLength: 60
          nullable: true
      example:
        display_name: Sam
      additionalProperties: false
    StaffMember:
      type: object
      description: Someone who works at a school.
      properties:
        player_id:
          type: string
          description: Their id.
        name:
          type: string
          description: Their display name, or else their username or alias.
        role:
          type: string
          description: |-
            Their role. More values may be added.

            * `admin`: Sees the whole school, and manages its staff and settings.
            * `teacher`: Sees their own classes.
        joined_at:
          type: string
          format: date-time
          description: When they joined.
      required:
      - joined_at
      - name
      - player_id
      - role
      example:
        player_id: p7fy3ul2gq6bxe5sr4ndom7a
        name: year2.teacher
        role: teacher
        joined_at: '2026-03-02T09:15:00Z'
    StaffMemberPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/StaffMember'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    Standing:
      type: object
      description: One player on a leaderboard.
      properties:
        rank:
          type: integer
          description: '1 is best. Equal values share a rank: two players ranked 1
            are followed by rank 3.'
        player_id:
          type: string
          description: The player's id.
        name:
          type: string
          description: Their alias in the request's language, never a typed name.
        value:
          type: integer
          description: Their wins, rating or turns.
      required:
      - name
      - player_id
      - rank
      - value
      example:
        rank: 1
        player_id: p7ka2mq4zr6hc5ym3xbt7ueo
        name: Swift Tabby
        value: 12
    StandingPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: This page's items.
        next:
          type: string
          description: The URL of the next page. Absent on the last.
      required:
      - results
    StateCounts:
      type: object
      description: A number of facts, or of pupils, in each state of learning.
      properties:
        unknown:
          type: integer
          description: Not answered yet.
        struggling:
          type: integer
          description: Struggling.
        learning:
          type: integer
          description: Learning.
        secure:
          type: integer
          description: Secure, and not fluent.
        fluent:
          type: integer
          description: Fluent.
      required:
      - fluent
      - learning
      - secure
      - struggling
      - unknown
    Target:
      type: object
      description: What a player is being taught. It is reached when all its facts
        are known.
      properties:
        totals_up_to:
          type: integer
          description: The largest total.
        facts:
          type: integer
          description: How many facts of the grid are within it.
        known:
          type: integer
          description: How many of those are secure or fluent.
      required:
      - facts
      - known
      - totals_up_to
    Tip:
      type: object
      description: A fact to practise, and how.
      properties:
        fact:
          type: string
          description: The addition's label.
        hint:
          allOf:
          - $ref: '#/components/schemas/Hint'
          description: A way to work it out.
      required:
      - fact
      - hint
    TokenRecord:
      type: object
      description: A token that was issued. The token itself is not stored.
      properties:
        created_at:
          type: string
          format: date-time
          description: When it was issued.
        expires_at:
          type: string
          format: date-time
          description: When it stops working, if it ever does.
        tablet_id:
          type: string
          description: What a pupil's app sent as they signed in.
        device_name:
          type: string
          description: The name that was given at sign-in.
        last_used_at:
          type: string
          format: date-time
          description: When it was last used, if that was after its first hour.
        link_id:
          type: string
          description: 'For a home token: the parent''s link that it came from.'
      required:
      - created_at
    TryRecord:
      type: object
      description: 'A try in a practice that does not count for progress: a second
        try, or copying a sum card.'
      properties:
        number:
          type: integer
          description: The question's number.
        card:
          type: string
          description: Its card's label.
        total:
          type: integer
          description: What the player answered. A pass has none.
        elapsed_ms:
          type: integer
          description: How long the copying took, if it was timed.
      required:
      - card
      - number
    Verdict:
      type: object
      description: Whether an answer was right.
      properties:
        correct:
          type: boolean
          description: Whether the answer was right. A repeat gets the first answer's
            verdict.
        total:
          type: integer
          description: The right total.
      required:
      - correct
      - total
      example:
        correct: true
        total: 7
    WarBoard:
      type: object
      description: The board of Beggar-my-neighbour.
      properties:
        round:
          type: integer
          description: The round being played, from 1. A round lasts until the pot
            is taken.
        pot:
          type: integer
          description: The cards on the table, face up or down.
        battle:
          type: boolean
          description: Present, and true, from a tie until its battle is decided.
        piles:
          type: array
          items:
            $ref: '#/components/schemas/WarPile'
          description: One for each seat.
        pot_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: 'In a replay: the cards on the table.'
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: 'In a replay: the cards out of the game.'
      required:
      - piles
      - pot
      - round
    WarOptions:
      type: object
      description: The options of Beggar-my-neighbour. At either limit, the biggest
        pile wins.
      properties:
        time_limit_seconds:
          type: integer
          maximum: 2592000
          minimum: 10
          description: How long the game lasts. By default 1800.
          nullable: true
        round_limit:
          type: integer
          maximum: 50000
          minimum: 1
          description: The most rounds to play. By default no limit.
          nullable: true
      additionalProperties: false
    WarPile:
      type: object
      description: One seat's pile.
      properties:
        seat:
          type: integer
          description: Whose it is.
        count:
          type: integer
          description: The cards in it.
        ready:
          type: boolean
          description: Whether the seat has flipped, and waits for the others.
        card:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: The last card that the seat showed.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: 'In a replay: the pile, top first.'
      required:
      - count
      - ready
      - seat
    TotalsUpTo:
      type: integer
      enum:
      - 5
      - 10
      - 20
      description: The largest total that is taught.
    PlaysWith:
      type: string
      enum:
      - family
      - friends
      description: Whom a child may meet by code or invitation.
    BotLevel:
      type: string
      enum:
      - easy
      - medium
      - hard
      description: How well a bot plays.
    FactFamily:
      type: string
      enum:
      - plus_one
      - plus_two
      - doubles
      - near_doubles
      - bonds_to_ten
      - plus_ten
      - bridging_ten
      description: A family of addition facts.
    Kind:
      type: string
      enum:
      - memory
      - war
      - quick
      description: A game. `war` is Beggar-my-neighbour.
    FlowPurpose:
      type: string
      enum:
      - sign_in
      - link
      - confirm
      description: What a provider's ID token is wanted for.
    StaffRole:
      type: string
      enum:
      - admin
      - teacher
      description: What a member of staff may do.
    KeyScope:
      type: string
      enum:
      - read
      - roster
      description: What a school's key may do.
    ReportReason:
      type: string
      enum:
      - name
      - pestering
      - cheating
      description: Why a player is reported.
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From signing up or in, or a school's key.
  responses:
    NotSignedIn:
      description: |-
        * `not_authenticated`: Sign in first: send Authorization: Bearer &lt;token>.
        * `invalid_token`: This token is not valid. Sign in again.
        * `token_expired`: This token has expired. Sign in again.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    InvalidBody:
      description: |-
        * `invalid`: Some of the request is not valid. …
        * `bad_encoding`: The body is not UTF-8 text.
        * `malformed_json`: The body is not valid JSON at line …, column … (…).
        * `nested_too_deep`: JSON may be nested … deep at most.
        * `not_an_object`: The body must be a JSON object.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    InvalidQuery:
      description: '* `invalid`: Some of the request is not valid. …'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    OutOfScope:
      description: '* `out_of_scope`: This cannot be done with a school’s key, or
        from a pupil’s home device.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: '* `not_found`: There is nothing here, or it is not yours to see.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    BodyTooLarge:
      description: '* `body_too_large`: The body may be … bytes at most.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotJson:
      description: '* `unsupported_media_type`: Send the body as JSON, with Content-Type:
        application/json.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    RateLimited:
      description: '* `rate_limited`: Too many requests. Try again in ….'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    ServerError:
      description: '* `server_error`: Something went wrong on our side.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unavailable:
      description: '* `unavailable`: The service cannot answer just now. Try again
        in ….'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
tags:
- name: Players
  description: Signing up and in, and a player's own profile and data.
- name: Children
  description: A parent's children, who have no credentials of their own.
- name: Decks
  description: The built-in deck, and players' own.
- name: Games
  description: Making, finding and joining games.
- name: Play
  description: Moves, and following a game as it goes.
- name: Safety
  description: Blocking players, and reporting them to the operator.
- name: Inbox
  description: 'What needs a player now: their turns, and playmates'' invitations.'
- name: Replays
  description: Games that are over, with every card visible.
- name: Leaderboards
  description: The public boards, and each class's own.
- name: Schools
  description: Schools, their staff, keys, rosters and audit logs.
- name: Classes
  description: A school's classes.
- name: Pupils
  description: Pupils, as staff see and manage them.
- name: Pupil sign-in
  description: Class codes, pictures and QR cards.
- name: Home
  description: Letters for home, and the parents who follow a pupil.
- name: Assignments
  description: Games and practices that a teacher sets.
- name: Lessons
  description: Seating a whole class, watching its tables, and ending them.
- name: Practice
  description: Runs of questions that the server chooses for one player.
- name: Progress
  description: Answers, and what they show of each addition fact.
