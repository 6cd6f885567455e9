# The engine's words in English, in Fluent: https://projectfluent.org
# Keys and arguments never change. A key that ends with an argument's name is used when that is given.

## Names and lists

unit = { $name } { $id }
list = { $others } and { $last }
list-empty = nobody
berets-prisoners = Prisoner group
berets-a-marker = a marker
alkemy-scenery = Scenery { $number }
alkemy-boulder = Boulder { $number }
alkemy-marker = Marker { $number }
alkemy-token = Token { $number }
alkemy-edge = the table's edge

## Helpers. A message that refers to one lends it its own arguments.

x-side =
    { $side ->
        [berets] the Berets
        [legion] the Legion
        [south] South
       *[north] North
    }
x-to-side = to { x-side }
x-winner-wins =
    { $winner ->
        [berets] the Berets win
        [legion] the Legion wins
        [south] South wins
       *[north] North wins
    }
x-side-places =
    { x-side } { $side ->
        [berets] place
       *[other] places
    }
x-swings =
    { $open ->
        [true] opens
       *[false] closes
    }
x-dice = (rolls { $face }, needs { $need })
x-dice-and-terms = (rolls { $face }, needs { $need }: { $terms })
x-wounds-left =
    { $wounds } { $wounds ->
        [one] wound
       *[other] wounds
    } left
x-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }

## Sides, conditions and other ids

side-berets = the Berets
side-legion = the Legion
side-south = South
side-north = North
condition-panic = panicked
condition-blind = blinded
condition-pain = in pain
condition-fumbled-shot = fumbled a shot
condition-fumbled-melee = fumbled in melee
object-entrance = an entrance
object-mine = a mine
object-anti-personnel = an anti-personnel mine
hazard-mine = risk of a mine
hazard-terrain = harmful ground
hazard-unexplored = unexplored tile
hazard-markers = enemies may be lurking
hazard-overwatch = seen by a Beret on overwatch
hazard-free-attack = risk of a free attack
cover-none = no cover
cover-veiled = veiled
cover-light = light cover
cover-medium = medium cover
cover-hard = hard cover
pace-walk = walk
pace-run = run
facing-n = north
facing-ne = north-east
facing-e = east
facing-se = south-east
facing-s = south
facing-sw = south-west
facing-w = west
facing-nw = north-west
card-quick = Quick
card-normal = Normal
card-brutal = Brutal
card-parry = Parry
card-inactive = Inactive
element-air = air
element-earth = earth
element-fire = fire
element-water = water
symbol-sword = sword
symbol-axe = axe
symbol-mace = mace
die-d20 = d20
die-white = white
die-yellow = yellow
die-red = red

## What a die is for

purpose-ability = ability
purpose-armour = armour
purpose-attack = attack
purpose-contest = contest
purpose-cover = cover
purpose-dark-symmetry = Dark Symmetry
purpose-deployment = deployment
purpose-detect = detection
purpose-disarm = disarming
purpose-disengage = disengagement
purpose-heal = healing
purpose-initiative = initiative
purpose-mine = mine
purpose-nerve = nerve
purpose-parry = parry
purpose-reaction = reaction
purpose-reflexes = Reflexes
purpose-resist = resistance
purpose-return = return
purpose-reveal = uncovering
purpose-shot = shooting
purpose-stray = stray shot
purpose-ticket = ticket
purpose-toss = toss
purpose-trigger = ability

## What points are scored for

award-boulder-in-half = boulders in the enemy's half
award-boulder-in-zone = boulders in the enemy's zone
award-most-sailors = influencing more sailors
award-key-sailor = influencing the key sailor
award-boarding = controlling the boarding zone
award-tickets = boarding with every ticket
award-ability = an ability
award-goal = a goal

## Why a game ends, or a goal counts. A designer's own goal may have its line too.

reason-berets-dead = the squad is wiped out
reason-legion-destroyed = the Legion is destroyed
reason-objective-held = the prisoners are safe
reason-entrances-found = the entrances are found
reason-entrances-destroyed = every entrance is destroyed
reason-escaped = the map is brought back
reason-turn-limit = time has run out
reason-points = the points are reached
reason-both-won = both sides have met their goals
reason-both-scored = both sides have reached the points
reason-no-fighters = no fighter is left
reason-no-models = no model is left
reason-no-boulders = no boulder is left
reason-last-standing = no enemy is left
reason-resigned = the loser has resigned
reason-kill = the target is dead
reason-reach = the area is reached
reason-hold = the area is held
reason-survive = the fighter has survived
reason-when = the condition holds
reason-most-markers = holding more markers

## Events of every game

turn-began = Turn { $turn } begins.
initiative = The initiative goes { x-to-side }.
activated = { $unit } is activated.
ended = { $unit } is done.
reacted = { $unit } reacts.
healed = { $unit } is healed, and has { x-wounds-left }.
killed = { $unit } falls at { $at }.
killed-by = { $unit } is killed by { $by }.
used = { $unit } uses { $name }.
used-target = { $unit } uses { $name } on { $target }.
used-at = { $unit } uses { $name } at { $at }.
triggered = { $name } takes effect for { $unit }.
declined = { $unit } does without { $name }.
gained = { $unit } gains { $name }.
lost = { $unit } loses { $name }.
actions-changed =
    { $unit } { $gains ->
        [true] gains
       *[false] loses
    } { $count } { $count ->
        [one] action
       *[other] actions
    }.
smoke-laid = Smoke rises at { $at }.
smoke-cleared = The smoke at { $at } clears.
goal-met = A goal counts for { x-side }: { $name }.
game-over = The game is a draw: { $reason }.
game-over-winner = { x-winner-wins }: { $reason }.

## Events of Blood Berets

berets-rolled-initiative =
    For the initiative, { x-side } { $side ->
        [berets] roll
       *[legion] rolls
    } { $face } with { $terms }, for { $total }.
berets-rolled-contest =
    In the contest, { x-side } { $side ->
        [berets] roll
       *[legion] rolls
    } { $face } with { $terms }, for { $total }.
berets-rolled-stray = A { $face } picks the friend who is hit.
berets-rolled-attack-target =
    { $unit } { $statistic ->
        [melee] strikes at
       *[shooting] shoots at
    } { $target }, and { $passed ->
        [true] hits
       *[false] misses
    } { x-dice-and-terms }.
berets-rolled-attack =
    { $unit } shoots at a door, and { $passed ->
        [true] hits
       *[false] misses
    } { x-dice-and-terms }.
berets-rolled-armour =
    The armour of { $unit } { $passed ->
        [true] holds
       *[false] gives way
    } { x-dice }.
berets-rolled-nerve =
    { $unit } { $passed ->
        [true] dares
       *[false] dares not
    } fire at { $target } in the melee { x-dice }.
berets-rolled-dark-symmetry =
    { $unit } calls { $using } on { $target }, and { $passed ->
        [true] succeeds
       *[false] fails
    } { x-dice }.
berets-rolled-resist =
    { $unit } { $passed ->
        [true] resists
       *[false] succumbs to
    } { $using } { x-dice }.
berets-rolled-heal =
    { $unit } treats { $target }, and { $passed ->
        [true] succeeds
       *[false] fails
    } { x-dice }.
berets-rolled-detect =
    { $unit } sweeps for objects, and finds { $passed ->
        [true] one
       *[false] nothing
    } { x-dice }.
berets-rolled-reveal =
    { $unit } uncovers an object{ $passed ->
        [true] {" "}safely
       *[false] , and sets it off
    } { x-dice }.
berets-rolled-disarm =
    { $unit } works on a mine, and { $passed ->
        [true] succeeds
       *[false] sets it off
    } { x-dice }.
berets-rolled-mine =
    { $unit } { $passed ->
        [true] crosses mined ground safely
       *[false] steps on a mine
    } { x-dice }.
berets-rolled-ability =
    { $unit } tries { $using }, and { $passed ->
        [true] succeeds
       *[false] fails
    } { x-dice }.
berets-rolled-trigger =
    { $unit } { $passed ->
        [true] passes
       *[false] fails
    } the test of { $using } { x-dice }.
berets-tile-placed = The Legion lays tile { $tile }: { $layout }.
berets-marker-placed = The Legion hides { $unit } on tile { $tile }, in zone { $zone }.
berets-object-hidden = The Legion hides { $object } on tile { $tile }.
berets-advanced = { $unit } creeps from tile { $from } to tile { $to }.
berets-object-laid = The Legion lays { $object } face down at { $at }.
berets-markers-counted = Markers on each tile in turn: { $counts }.
berets-start-chosen = The Berets start on tile { $tile }.
berets-explored = Tile { $tile } is explored: { $layout }.
berets-placed = { $unit } stands at { $at }, facing { $facing }.
berets-marker-activated = Something stirs on tile { $tile }.
berets-marker-advanced = Something moves from tile { $from } to tile { $to }.
berets-marker-door = Something { x-swings } the door at { $at }.
berets-marker-ended = All is still again on tile { $tile }.
berets-shown = { $unit } comes out of hiding on tile { $tile }.
berets-decoy-removed = The marker on tile { $tile } was only a decoy.
berets-contest-won = The contest goes { x-to-side }.
berets-turned-back = { $unit } finds no room, and stays on tile { $tile }.
berets-removed = { $unit } finds no room, and is removed.
berets-hid = { $unit } slips out of sight on tile { $tile }.
berets-returned = { $unit } rises again on tile { $tile }.
berets-stepped = { $unit } steps to { $to }.
berets-faced = { $unit } turns to face { $facing }.
berets-aimed = { $unit } aims at { $target }.
berets-template = { $unit } turns the { $weapon } on { $target }, and hits { $hits }.
berets-stray-hit = The shot goes astray, and hits { $unit }.
berets-wounded =
    { $wounds ->
        [0] { $unit } takes a mortal wound.
       *[other] { $unit } is wounded, and has { x-wounds-left }.
    }
berets-overwatch = { $unit } goes on overwatch.
berets-passed = The Berets hold their fire.
berets-afflicted = { $power } takes hold of { $unit }.
berets-object-detected = An object is detected at { $at }.
berets-revealed = The object at { $at } is { $object }.
berets-disarmed = { $unit } disarms the mine at { $at }.
berets-exploded = { $object } blows up under { $unit }.
berets-blast = The blast at { $at } hits { $hits }.
berets-door = { $unit } { x-swings } the door at { $at }.
berets-door-destroyed = The door at { $at } is blown apart.
berets-objective-held =
    { $turns ->
        [0] The Berets have reached the prisoners.
        [one] The Berets have guarded the prisoners for a full turn.
       *[other] The Berets have guarded the prisoners for { $turns } full turns.
    }
berets-objective-lost = The Berets have lost the prisoners.
berets-went-below = { $unit } goes down the entrance.
berets-descended = The squad is below tile { $tile }.
berets-exit-marked = The exit is at { $at }.
berets-mapped = Tile { $tile } is mapped.
berets-pushed = { $unit } is pushed to { $to }.
berets-scored =
    { x-side } { $side ->
        [berets] score
       *[legion] scores
    } { x-points }, for a total of { $total }.

## Events of Alkemy

alkemy-rolled = { x-side } rolls { $number } on a { $die } die ({ $purpose }).
alkemy-rolled-unit = { $unit } rolls { $number } and the { $symbol } on a { $die } die ({ $purpose }: { $terms }).
alkemy-tested =
    { $unit } { $passed ->
        [true] makes
       *[false] fails
    } the { $purpose } test, with { $total } against { $difficulty }.
alkemy-opposed = { $unit } has { $total } and { $rival } has { $rival_total }: they throw again.
alkemy-opposed-winner = { $unit } has { $total } and { $rival } has { $rival_total }: { $winner } wins the { $purpose } test.
alkemy-scenery-placed = { x-side } places { $scenery }, of height { $height }, at { $at }.
alkemy-token-placed = { x-side } places { $token }, of { $element }, at { $at }.
alkemy-placed = { $unit } deploys at { $at }.
alkemy-initiative = { x-side } plays first.
alkemy-activated =
    { $again ->
        [true] { $unit } is activated again, for 1 PA.
       *[false] { $unit } is activated.
    }
alkemy-passed = { x-side } passes.
alkemy-moved =
    { $unit } { $gait ->
        [run] runs
        [charge] charges
        [dodge] dodges
        [pushed] is pushed
       *[walk] walks
    } to { $to }.
alkemy-charge-failed = { $unit } fails to charge { $target }.
alkemy-attacked = { $unit } attacks { $target }.
alkemy-attacked-weapon = { $unit } shoots at { $target } with the { $weapon }.
alkemy-free-attack = { $unit } strikes { $target } as it leaves.
alkemy-card-chosen = { $unit } lays a card face down.
alkemy-card-chosen-card = { $unit } lays { $card } face down.
alkemy-cards-shown = { $unit } shows { $card }, and { $target } shows { $target_card }.
alkemy-shot-lost = { $unit } can no longer shoot { $target }.
alkemy-wounded =
    { $unit } takes { $damage } { $damage ->
        [one] wound
       *[other] wounds
    }, and has { $wounds } left.
alkemy-wounded-by =
    { $by } deals { $damage } { $damage ->
        [one] wound
       *[other] wounds
    } to { $unit }, which has { $wounds } left.
alkemy-knocked-down = { $unit } is knocked down.
alkemy-stood-up = { $unit } stands up.
alkemy-harvested = { $unit } harvests { $components } { $element } from { $token }.
alkemy-concentrated = { $unit } concentrates to level { $level }.
alkemy-cast = { $unit } casts { $formula } on { $target }.
alkemy-pushed =
    { $unit } { $how ->
        [contest] wins the contest and pushes
        [return] returns
       *[other] pushes
    } { $boulder }, calling { $distance }″.
alkemy-boulder-rolled = { $boulder } rolls to { $to }.
alkemy-boulder-rolled-meets = { $boulder } rolls to { $to }, and meets { $meets }.
alkemy-boulder-struck = { $boulder } is struck, and sent { $distance }″.
alkemy-manoeuvred = { $unit } works { $boulder } round to { $to }.
alkemy-boulder-removed = { $boulder } leaves play.
alkemy-ticket-won =
    { $unit } { $paid ->
        [true] pays for
       *[false] gets
    } ticket { $tickets } from { $sailor }.
alkemy-marker-changed = { $unit } makes { $marker } neutral.
alkemy-marker-changed-holder = { $unit } takes { $marker }.
alkemy-scored = { x-side } scores { x-points } for { $award }, and has { $total }.
alkemy-actions-changed =
    { $unit } { $gains ->
        [true] gains
       *[false] loses
    } { $count } PA.

## Prompts

prompt-roll = a die is due
prompt-offer = { $unit } uses { $name }, or passes
prompt-won = the game is over, and { x-winner-wins }: { $reason }
prompt-drawn = the game is over, and is a draw: { $reason }
berets-prompt-secret-setup = the Legion sets up in secret
berets-prompt-lay-tile = the Legion picks a piece for tile { $tile }, so that all zones connect
berets-prompt-place-marker = the Legion picks a zone to hide { $unit } in
berets-prompt-hide-object = the Legion hides an object on tile { $tile }, with one entrance to a tile at most
berets-prompt-start = the Berets choose their starting tile
berets-prompt-start-not-centre = the Berets choose their starting tile, but not the centre
berets-prompt-fall-back = the Legion moves { $unit } to a tile with no Beret, next to tile { $tile }
berets-prompt-deploy = the Berets deploy { $unit } on a free cell of tile { $tile }, all in one zone
berets-prompt-muster = { x-side-places } { $unit } on a free cell of the area { $area }
berets-prompt-activate =
    { x-side } { $side ->
        [berets] choose
       *[legion] chooses
    } a unit to activate
berets-prompt-reinforce = the Legion chooses where { $unit } returns
berets-prompt-return = the Legion places { $unit } in the jungle of tile { $tile }
berets-prompt-marker = the marker on tile { $tile } advances to an adjacent tile if it still may, or ends
berets-prompt-active = { $unit } is active
berets-prompt-reacting = { $unit } is reacting
berets-prompt-place = { x-side-places } { $unit } on a free cell of its zone, on tile { $tile }
berets-prompt-threshold = { x-side-places } { $unit } just outside tile { $tile }
berets-prompt-react = a Beret on overwatch reacts to { $unit }, or the Berets pass
berets-prompt-lay-object = the Legion lays a hidden object on tile { $tile }, away from every figure
berets-prompt-pick-mine = the Legion picks the mine of tile { $tile } that goes off
berets-prompt-blast = the Legion centres the blast on { $unit } or next to him
alkemy-prompt-scenery = { x-side } places a piece of scenery
alkemy-prompt-token = { x-side } places a token against the scenery
alkemy-prompt-deploy = { x-side } deploys a model
alkemy-prompt-first = { x-side } picks the first player
alkemy-prompt-same-card = { x-side } activates the card's next model
alkemy-prompt-activate = { x-side } activates a model, or passes
alkemy-prompt-act = { $unit } acts, or ends
alkemy-prompt-card = { $unit } chooses a melee card
alkemy-prompt-react = { $unit } may react to the shot, or pass
alkemy-prompt-reacting = { $unit } walks, shoots back, or ends
alkemy-prompt-contest = { x-side } may contest the push, or pass
alkemy-prompt-in-path = { $unit } is in the boulder's path, and may dodge, return it or pass
alkemy-prompt-send = { $unit } may send the boulder off, or pass
alkemy-prompt-pay = { $unit } may pay for the ticket, or pass

## Labels of actions

do-activate = Activate { $unit }
do-react = React with { $unit }
do-end = End the activation
do-pass = Pass
do-roll = Roll { $face }
do-move = Move
do-move-to = Move to { $to }
do-deploy = Deploy { $unit } at { $at }
do-attack = Attack
do-attack-target = Attack { $target }
do-use = Use { $ability }
do-use-target = Use { $ability } on { $target }
do-use-at = Use { $ability } at { $at }
berets-do-place-tile =
    Lay { $layout }{ $turned ->
        [true] , turned round
       *[false] {""}
    }
berets-do-place-tile-back =
    Lay { $layout } over { $back }{ $turned ->
        [true] , turned round
       *[false] {""}
    }
berets-do-place-marker = Hide { $unit } on tile { $tile }, in zone { $zone }
berets-do-hide-object = Hide { $object } on tile { $tile }
berets-do-choose-tile = Choose tile { $tile }
berets-do-deploy = Deploy { $unit } at { $at }, facing { $facing }
berets-do-place-figure = Place { $unit } at { $at }, facing { $facing }
berets-do-advance = Advance to tile { $tile }
berets-do-advance-zone = Advance to tile { $tile }, zone { $zone }
berets-do-step = Step to { $to }
berets-do-face = Face { $facing }
berets-do-finish-move = Finish the move
berets-do-aim = Aim at { $target }
berets-do-attack-target = Attack { $target } with the { $weapon }
berets-do-attack-at = Shoot the door at { $at } with the { $weapon }
berets-do-dark-symmetry = Call { $power } on { $target }
berets-do-heal = Heal { $target }
berets-do-reveal = Reveal the object at { $at }
berets-do-door = Open or close the door at { $at }
berets-do-open = Open the door at { $at }
berets-do-close = Close the door at { $at }
berets-do-lay-object = Lay { $object } at { $at }
berets-do-pick-mine = Set off { $object }
berets-do-blast = Centre the blast on { $at }
berets-do-overwatch = Go on overwatch
berets-do-detect = Detect an object
berets-do-hide = Slip out of sight
alkemy-do-place-scenery =
    Place scenery at { $at }{ $turned ->
        [true] , turned
       *[false] {""}
    }
alkemy-do-place-token = Place a token at { $at }
alkemy-do-place-token-element = Place a token of { $element } at { $at }
alkemy-do-first = Have { x-side } play first
alkemy-do-move-pace =
    { $pace ->
        [run] Run
       *[walk] Walk
    } to { $to }
alkemy-do-engage = Engage { $target }
alkemy-do-charge = Charge { $target }
alkemy-do-charge-short = Charge { $target }, and fall short
alkemy-do-attack-weapon = Shoot { $target } with the { $weapon }
alkemy-do-card = Play { $card }
alkemy-do-stand = Stand up
alkemy-do-harvest = Harvest { $token }
alkemy-do-concentrate = Concentrate
alkemy-do-cast = Cast { $formula } on { $target }
alkemy-do-push = Push { $boulder } { $distance }″
alkemy-do-charge-boulder = Charge { $boulder }, and push it { $distance }″
alkemy-do-manoeuvre = Work { $boulder } round to { $to }
alkemy-do-contest = Contest with { $unit }, for { $distance }″
alkemy-do-dodge =
    Dodge to the { $hand ->
        [left] left
       *[right] right
    }
alkemy-do-return = Return the boulder
alkemy-do-send = Send the boulder to { $to }
alkemy-do-talk = Ask for a ticket
alkemy-do-pay = Pay for the ticket

## Refusals

refused = { $who } cannot { $deed }: { $cause }
refused-not-now = that is not legal now: { $prompt }
refused-game-over = the game is over
refused-roll-due = no side is to act: a die is due
refused-face = a die is due: roll a face from 1 to { $sides }
refused-no-roll-due = no die is due now
refused-hidden = that decision is hidden from this viewer
x-unknown =
    { $kind ->
        [carried] it does not carry that: unknown weapon
       *[other] unknown { $kind }
    } { $id }
refused-unknown = { x-unknown }
refused-unknown-near = { x-unknown }; did you mean { $near }?
refused-unknown-among = { x-unknown }; expected one of { $known }
berets-refused-off-board = { $at } is off the board of { $width } by { $height } cells
berets-refused-activate = { $unit } cannot be activated: it has been, or is not in play
berets-refused-no-reserve = { $unit } cannot react: no action is in reserve
berets-refused-react = { $unit } cannot react now: not to its own action, a reaction or an unseen figure
undo-nothing = cannot undo: nothing has been done
undo-die = cannot undo: a die was rolled
undo-game-over = cannot undo: the game is over
undo-other-side = cannot undo: the last decision was the other side's
undo-secret = cannot undo: a secret was shown

## The $deed of a refusal

deed-other = do that
deed-step = step to { $at }
deed-step-from = step from { $from } to { $at }
deed-move = move to { $at }
deed-walk = walk to { $at }
deed-run = run to { $at }
deed-face = face { $facing }
deed-aim = aim at { $target }
deed-attack = attack { $target }
deed-strike = strike { $target }
deed-shoot = shoot { $target }
deed-shoot-door = shoot a door at { $at }
deed-heal = heal { $target }
deed-use = use { $name }
deed-use-on = use { $name } on { $target }
deed-use-at = use { $name } at { $at }
deed-reveal = reveal { $at }
deed-door = open or close { $at }
deed-overwatch = go on overwatch
deed-detect = detect
deed-hide = become a marker
deed-end = end
deed-pass = pass
deed-place-scenery = place scenery at { $at }
deed-place-token = place a token at { $at }
deed-put = put { $target } at { $at }
deed-activate = activate { $target }
deed-react = have { $target } react
deed-engage = engage { $target }
deed-charge = charge { $target }
deed-card = play { $card }
deed-stand = stand
deed-harvest = harvest { $target }
deed-concentrate = concentrate
deed-cast = cast that on { $target }
deed-push = push { $target }
deed-contest = have { $target } contest the push
deed-dodge = dodge that way
deed-return = return the boulder
deed-send = send the boulder to { $at }
deed-talk = ask for a ticket

## The $cause of a refusal

because-not-now = that is not legal now
because-no-way = it knows no way within its reach
because-cost = it costs { $needs } PA, and it can spend { $has }
because-too-far = that is { $distance } inches away, and the limit is { $limit }
because-no-way-round = no way round what is between fits the limit of { $limit } inches
because-far-from = { $thing } is { $distance } inches away, and the limit is { $limit }
because-push = the boulder must go from { $least } to { $limit } inches
because-off-table = it would leave the table, which runs from [0, 0] to { $corner }
because-overlap = it would overlap { $thing }
because-not-touching = it must touch { $thing }, with a gap of { $limit } inches at most
because-too-close = it must be at least { $limit } inches from { $thing }
because-not-beyond = it must be more than { $limit } inches from { $thing }
because-outside-zone = its whole base must be in the zone from { $from } to { $to }
because-berets-only = only Berets keep an action back
because-one-reserve = the one reserve is already kept or in use
because-no-enemy-fighter = that is no enemy fighter on the board
because-not-melee = that weapon does not serve in melee
because-melee-only = that weapon serves in melee only
because-nearer-enemy = a nearer enemy is in sight
because-no-gun = it has no ranged weapon
because-engaged = an enemy is next to it
because-no-ammo = that weapon has no ammunition left
because-no-floor = that cell is a wall, unexplored or off the map
because-on-threshold = it must first step into the tile
because-no-escort = no commander is on the tile it starts from
because-not-free = that cell is not free
because-not-adjacent = that cell is not adjacent
because-no-points = too few points and actions are left
because-no-medic = only a medic can
because-no-patient = that is no adjacent, wounded friend
because-no-actions = no action is left
because-no-sight = no line of sight
because-out-of-range = the target is out of range
because-out-of-arc = the target is not in the front arc
because-figure-active = a figure is active, and must act or end
because-only-moves = it only moves
because-move-unfinished = the move must first be finished, by facing any way
because-no-door-closed = it has not just closed a door on the Berets
because-no-door = no adjacent door is there
because-in-doorway = a figure stands in it
because-spares-doors = that weapon does not destroy doors
because-no-closed-door = no closed door is there
because-no-powers = it has no Dark Symmetry
because-power-used = it has used a power this turn
because-blinded = it is blinded
because-alive = that power acts on the dead
because-not-fallen = that is no enemy who fell this turn
because-grave-taken = the cell where the victim fell is not free
because-no-body = no destroyed unit can return
because-nothing-hidden = this tile hides no object to find
because-crowded = no cell of this tile is far from every figure
because-no-object = no adjacent, face-down object is there
because-no-such-action = it has no such action
because-no-uses = it has no use of it left
because-takes-no-target = it takes no target
because-needs-friend = its target is a friend on the board
because-needs-enemy = its target is an enemy on the board
because-needs-place = it is used at a place
because-condition = its condition does not hold
because-has-acted = it has acted, and is not on guard
because-not-on-guard = that model is not on guard
because-no-sailor = its side has no sailor left to visit
because-talked = it may ask once an activation
because-no-alchemist = it is no alchemist
because-harvested = that token is already harvested
because-concentrated = none of its formulas needs a higher level
because-no-concentration = it must concentrate more first
because-no-components = it must harvest more components of that element
because-no-friend = that is no friend
because-already-down = that model is already down
because-no-wounded-friend = that is no wounded friend
because-has-run = no move follows a run or a charge
because-already-there = it is already there
because-runs-into-combat = a run may not end in contact with an enemy
because-in-contact = it is already in contact
because-in-combat = it is in combat
because-no-room = that would leave no room for what is still to be placed
because-other-half = it still owes a token to the other half
because-still-in-path = it would still be in the boulder's path
because-own-push = its own side pushed the boulder
because-behind = it must go within the 180° before the model, which faces the boulder
because-not-the-target = only the target of the shot may react
because-walk-at-most = a reaction is a walk at most
because-shoot-back-only = it may only shoot back at the shooter
because-not-down = it is not knocked down
because-knocked-down = it is knocked down, and must stand first
because-failed-charge = after a failed charge it may only Parry or stay Inactive
because-not-yours = that model is the enemy's
because-not-on-table = that model is not on the table
because-no-enemy = that is no enemy
because-card-unfinished = the other models of the same card come first
because-left-play = it has left play
because-ends-in-combat = it would end in combat
because-not-stuck = the boulder touches no scenery
because-enemy-zone = it would be in the enemy's deployment zone
because-boarding-zone = it would be on the boarding zone
because-deployed = it is already deployed

## Goals

goal-own = { $text }
goal-a-fighter = a fighter
goal-kill = Kill { $unit }
goal-reach = Get { $unit } to { $area }
goal-hold = End a turn with { $unit } in { $area }, and no enemy there
goal-survive = Keep { $unit } alive to the end of turn { $turn }
goal-end-turn = End a turn with { $when }
goal-bring-about = Bring about { $when }
goal-when = { $goal }, when { $when }
goal-scores = { $goal }: { x-points }
goal-scores-each-turn = { $goal }: { x-points } a turn
goal-points = Score { x-points }
goal-kill-all = Kill every enemy
goal-hold-out = Hold out to the end of turn { $turn }
goal-lead = Lead on points at the end of turn { $turn }
berets-goal-hold =
    Find the prisoners, and stay in their zone for { $needed } full { $needed ->
        [one] turn
       *[other] turns
    }
berets-goal-entrances =
    Find { $needed } { $needed ->
        [one] entrance
       *[other] entrances
    }, and leave one intact
berets-goal-map =
    Map { $needed } { $needed ->
        [one] tile
       *[other] tiles
    }, and get back to the exit
berets-goal-map-below =
    Go down an entrance, map { $needed } { $needed ->
        [one] tile
       *[other] tiles
    }, and get back to the exit

## How far a goal has got

progress-done = done
progress-points =
    { $done } of { $needed } { $needed ->
        [one] point
       *[other] points
    }
progress-dead = { $done } of { $needed } dead
progress-turns =
    { $done } of { $needed } { $needed ->
        [one] turn
       *[other] turns
    }
progress-wounds =
    { $done } of { $needed } { $needed ->
        [one] wound
       *[other] wounds
    }
progress-nobody = nobody is left to do it
progress-too-late = the game ends sooner, with turn { $turn }
progress-so = so it stands now
progress-not-so = not so now
progress-condition = there, but the condition does not hold
progress-contested = an enemy is there too
progress-off-board = not on the board yet
progress-cells-away =
    { $distance } { $distance ->
        [one] cell
       *[other] cells
    } away
progress-inches-away =
    { $distance } { $distance ->
        [one] inch
       *[other] inches
    } away
berets-progress-tiles =
    { $done } of { $needed } { $needed ->
        [one] tile
       *[other] tiles
    }
berets-progress-entrances =
    { $done } of { $needed } { $needed ->
        [one] entrance
       *[other] entrances
    }
berets-progress-entrances-lost = { berets-progress-entrances }, { $lost } destroyed

## Names that differ from their ids

name-anti-personnel = anti-personnel mine
