# The examples of replies that the reference shows, by their schema's name. A test checks each against it.

Assignment:
  id: t7hw2cq5kn3xd6ym4bzr7vea
  class_id: c5ty3jn7bq2wk6xm4hzd7ape
  kind: memory
  options: {pairs: 8}
  family: doubles
  adaptive: false
  calls: true
  games: 3
  due_date: '2026-03-06'
  past_due: false
  created_at: '2026-03-02T09:15:00Z'
  everyone: true
  pupils:
  - {pupil_id: u4kb6wm2xe7qz3hd5ncy2rvf, first_name: Léa, label: Léa, games_done: 3, done: true}
  done_count: 1

Block:
  player_id: p7fy3ul2gq6bxe5sr4ndom7a
  name: Sam
  created_at: '2026-03-02T09:14:00Z'

Card:
  label: 3+4
  value: 7
  addends: [3, 4]

ClassNames:
  class_name: Year 2
  pupils:
  - {id: u4kb6wm2xe7qz3hd5ncy2rvf, name: Léa M.}

ClassStanding:
  rank: 1
  player_id: u4kb6wm2xe7qz3hd5ncy2rvf
  name: Léa M.
  value: 12

Deck:
  id: d3wa6kq7zr2hc5ym4xbt7ueo
  name: Sevens
  built_in: false
  cards:
  - label: 3+4
    value: 7
    addends: [3, 4]
  - {label: '7', value: 7}
  games:
  - {kind: war, playable: true}
  created_at: '2026-03-02T09:14:30Z'

FactProgress:
  fact: 3+4
  state: fluent
  attempts: 5
  correct: 4
  median_ms: 2100
  chance: 0.9

Game:
  id: k5xq2m7vab3tn6hj4wzrdc2e
  kind: memory
  status: playing
  ranked: true
  public: false
  calls: false
  ask_totals: false
  deck_id: box
  options: {pairs: 2}
  seat_count: 1
  seats:
  - {seat: 0, type: player, player_id: p7fy3ul2gq6bxe5sr4ndom7a, name: Swift Tabby 12, yours: true, score: 0}
  turn: 1
  last_event: 3
  to_move: [0]
  legal_moves:
  - {type: flip, position: 1, seat: 0, turn: 1}
  - {type: flip, position: 2, seat: 0, turn: 1}
  - {type: flip, position: 3, seat: 0, turn: 1}
  memory:
    turns: 0
    table:
    - position: 0
      face: up
      card:
        label: 3+4
        value: 7
        addends: [3, 4]
    - {position: 1, face: down}
    - {position: 2, face: down}
    - {position: 3, face: down}
  created_at: '2026-03-02T09:15:00Z'
  updated_at: '2026-03-02T09:15:04Z'
  started_at: '2026-03-02T09:15:00Z'

GameEvent:
  seq: 3
  type: card_turned
  at: '2026-03-02T09:15:04Z'
  seat: 0
  position: 0
  card:
    label: 3+4
    value: 7
    addends: [3, 4]

GameKind:
  kind: quick
  name: The quick game
  rules: Lay a card worth one more or one less than a face-up card.
  rules_version: 1
  min_seats: 2
  max_seats: 2
  options:
  - {name: either_pile, type: boolean, description: Off by default.}
  defaults: {either_pile: false}

GameLink:
  code: r6zc2hy7km4wq3xb5tdn7vje
  url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
  viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje
  game_id: g3xk6vq2nd7wc5hy4zbm7tre
  kind: memory
  ended_at: '2026-03-02T09:15:00Z'
  maker_id: p7fy3ul2gq6bxe5sr4ndom7a

GameUpdate:
  game:
    id: k5xq2m7vab3tn6hj4wzrdc2e
    kind: memory
    status: playing
    ranked: true
    public: false
    calls: false
    ask_totals: false
    deck_id: box
    options: {pairs: 2}
    seat_count: 1
    seats:
    - {seat: 0, type: player, player_id: p7fy3ul2gq6bxe5sr4ndom7a, name: Swift Tabby 12, yours: true, score: 0}
    turn: 1
    last_event: 3
    to_move: [0]
    legal_moves:
    - {type: flip, position: 1, seat: 0, turn: 1}
    - {type: flip, position: 2, seat: 0, turn: 1}
    - {type: flip, position: 3, seat: 0, turn: 1}
    memory:
      turns: 0
      table:
      - position: 0
        face: up
        card:
          label: 3+4
          value: 7
          addends: [3, 4]
      - {position: 1, face: down}
      - {position: 2, face: down}
      - {position: 3, face: down}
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
      addends: [3, 4]

Hint:
  strategy: make_ten
  detail: Move 2 across to make 10. Now add 10 and 3.
  steps:
  - {first: 8, second: 5}
  - {first: 10, second: 3}

Inbox:
  version: 5f0c9a7be1d24c83a6e0b719
  your_turn: []
  invitations: []
  assignments: 1

Move:
  type: place
  card: 3+4
  pile: 1
  seat: 0
  turn: 7

MyAssignment:
  id: t7hw2cq5kn3xd6ym4bzr7vea
  class_id: c5ty3jn7bq2wk6xm4hzd7ape
  kind: memory
  options: {pairs: 8}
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

OwnLink:
  code: r6zc2hy7km4wq3xb5tdn7vje
  url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
  viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje
  game_id: g3xk6vq2nd7wc5hy4zbm7tre

Picture:
  id: cat
  name: Cat
  svg_url: https://cards.example.org/static/pictures/cat.svg

PlayerStats:
  kinds:
  - {kind: memory, games: 12, wins: 7, ranked_games: 3}
  standings:
  - {kind: memory, metric: turns, period: all, pairs: 8, value: 15}

Playmate:
  player_id: p7fy3ul2gq6bxe5sr4ndom7a
  name: Sam
  relation: friend

Problem:
  status: 409
  title: Conflict
  code: not_your_turn
  detail: It is not your turn.

Profile:
  id: p7fy3ul2gq6bxe5sr4ndom7a
  type: guest
  alias: Swift Tabby 12
  listed: true
  calls: true
  time_zone: UTC
  totals_up_to: 20
  schools: []
  created_at: '2026-03-02T09:14:00Z'

Pupil:
  id: u4kb6wm2xe7qz3hd5ncy2rvf
  school_id: s2nh7dq4xw6kc3vy5rbj7mta
  first_name: Léa
  last_name: Martin
  label: Léa Martin
  class_ids: [c5ty3jn7bq2wk6xm4hzd7ape]
  pictures: [fish, sun, boat]
  locked: false
  active: true
  created_at: '2026-03-02T08:05:00Z'

Replay:
  game_id: k5xq2m7vab3tn6hj4wzrdc2e
  kind: memory
  status: finished
  rules_version: 1
  calls: false
  seed: lesson-4
  options: {pairs: 2}
  cards:
  - label: 3+4
    value: 7
    addends: [3, 4]
  - {label: '8', value: 8}
  - {label: '7', value: 7}
  - label: 4+4
    value: 8
    addends: [4, 4]
  deal:
    memory:
      turns: 0
      table:
      - position: 0
        face: down
        card:
          label: 3+4
          value: 7
          addends: [3, 4]
      - position: 1
        face: down
        card: {label: '8', value: 8}
      - position: 2
        face: down
        card: {label: '7', value: 7}
      - position: 3
        face: down
        card:
          label: 4+4
          value: 8
          addends: [4, 4]
  seats:
  - {seat: 0, type: player, name: Sam, yours: true, score: 2, rank: 1}
  result:
    reason: completed
    winners: [0]
  frame_count: 7

ReplayFrame:
  index: 1
  move: {type: flip, position: 0, seat: 0, turn: 0}
  events:
  - seq: 3
    type: card_turned
    at: '2026-03-02T09:15:04Z'
    seat: 0
    position: 0
    card:
      label: 3+4
      value: 7
      addends: [3, 4]
  scores: [0]
  to_move: [0]
  memory:
    turns: 0
    table:
    - position: 0
      face: down
      card:
        label: 3+4
        value: 7
        addends: [3, 4]
    - position: 1
      face: down
      card: {label: '8', value: 8}
    - position: 2
      face: down
      card: {label: '7', value: 7}
    - position: 3
      face: down
      card:
        label: 4+4
        value: 8
        addends: [4, 4]

Report:
  player_id: p7fy3ul2gq6bxe5sr4ndom7a
  game_id: k5xq2m7vab3tn6hj4wzrdc2e
  reason: name
  id: r4mc7xq2vd5kt3hy6wzbn2je
  created_at: '2026-03-02T09:14:00Z'

Roster:
  pupils:
  - row: 2
    first_name: Ann
    last_name: Lee
    class_names: [2B]
    action: create
  errors: []
  doubts: []
  warnings: []
  skipped: []
  new_classes: [2B]
  classes:
  - {name: 2B, action: create}
  header_row: 1
  columns: {first_name: Forename, last_name: Surname, class_name: Class}
  ignored_columns: [Date of birth]
  ignored_sheets: []

School:
  id: s2nh7dq4xw6kc3vy5rbj7mta
  name: Hill Street School
  time_zone: Europe/London
  retention_days: 365
  role: admin
  created_at: '2026-03-02T08:00:00Z'

SchoolClass:
  id: c5ty3jn7bq2wk6xm4hzd7ape
  school_id: s2nh7dq4xw6kc3vy5rbj7mta
  name: Year 2
  code: K7M2QXRD4
  teachers:
  - {player_id: p7fy3ul2gq6bxe5sr4ndom7a, name: year2.teacher, role: teacher, joined_at: '2026-03-02T09:15:00Z'}
  pupil_count: 28
  ask_totals: true
  calls: true
  show_leaderboard: false
  fast_seconds: 6
  totals_up_to: 20
  archived: false
  created_at: '2026-03-02T09:15:00Z'

SchoolLink:
  code: r6zc2hy7km4wq3xb5tdn7vje
  url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
  viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje
  game_id: g3xk6vq2nd7wc5hy4zbm7tre
  kind: memory
  ended_at: '2026-03-02T09:15:00Z'
  maker_id: p7fy3ul2gq6bxe5sr4ndom7a
  maker_name: year2.teacher

Server:
  version: 0.3.0
  features: [calls, inbox]
  languages: [en, es]
  providers: []

Session:
  player: {id: p7fy3ul2gq6bxe5sr4ndom7a, type: guest, alias: Swift Tabby 12}
  token: q1Zl8oXw0kq3V5n7yJb2uHc9sTd4eRf6gAi_mNp-LxE

ShareLink:
  code: r6zc2hy7km4wq3xb5tdn7vje
  url: https://cards.example.org/api/v1/shared-replays/r6zc2hy7km4wq3xb5tdn7vje
  viewer_url: https://cards.example.org/#/watch/r6zc2hy7km4wq3xb5tdn7vje

SignInCard:
  pupil_id: u4kb6wm2xe7qz3hd5ncy2rvf
  first_name: Léa
  label: Léa
  list_name: Léa
  class_code: K7M2QXRD4
  pictures: [fish, sun, boat]
  card_secret: Zl8oXw0kq3V5n7yJ
  url: https://cards.example.org/#/card/Zl8oXw0kq3V5n7yJ
  qr_code: data:image/svg+xml;charset=utf-8,%3Csvg%2F%3E

StaffMember:
  player_id: p7fy3ul2gq6bxe5sr4ndom7a
  name: year2.teacher
  role: teacher
  joined_at: '2026-03-02T09:15:00Z'

Standing:
  rank: 1
  player_id: p7ka2mq4zr6hc5ym3xbt7ueo
  name: Swift Tabby
  value: 12

Verdict:
  correct: true
  total: 7
