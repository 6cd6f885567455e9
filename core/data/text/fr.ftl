# The engine's words in French, in Fluent: https://projectfluent.org
# It has every key of en.ftl, and then the names and sentences of the built-in rules.

## Names and lists

unit = { $name } { $id }
list = { $others } et { $last }
list-empty = personne
berets-prisoners = Groupe de prisonniers
berets-a-marker = un marqueur
alkemy-scenery = Décor { $number }
alkemy-boulder = Rocher { $number }
alkemy-marker = Borne { $number }
alkemy-token = Pion { $number }
alkemy-edge = le bord de la table

## Helpers. A message that refers to one lends it its own arguments.

x-side =
    { $side ->
        [berets] les Bérets
        [legion] la Légion
        [south] le Sud
       *[north] le Nord
    }
x-to-side =
    { $side ->
        [berets] aux Bérets
        [legion] à la Légion
        [south] au Sud
       *[north] au Nord
    }
x-winner-wins =
    { $winner ->
        [berets] les Bérets l’emportent
        [legion] la Légion l’emporte
        [south] le Sud l’emporte
       *[north] le Nord l’emporte
    }
x-side-places =
    { x-side } { $side ->
        [berets] placent
       *[other] place
    }
x-swings =
    { $open ->
        [true] ouvre
       *[false] ferme
    }
x-dice = (jet de { $face }, seuil de { $need })
x-dice-and-terms = (jet de { $face }, seuil de { $need } : { $terms })
x-wounds-left =
    { $wounds } { $wounds ->
        [one] point de vie
       *[other] points de vie
    }
x-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }

## Sides, conditions and other ids

side-berets = les Bérets
side-legion = la Légion
side-south = le Sud
side-north = le Nord
condition-panic = paniqué
condition-blind = aveuglé
condition-pain = en proie à la douleur
condition-fumbled-shot = maladresse au tir
condition-fumbled-melee = maladresse en mêlée
object-entrance = une entrée
object-mine = une mine
object-anti-personnel = une mine antipersonnel
hazard-mine = risque de mine
hazard-terrain = terrain dangereux
hazard-unexplored = dalle inexplorée
hazard-markers = des ennemis rôdent peut-être
hazard-overwatch = vu par un Béret en attente
hazard-free-attack = risque d’attaque gratuite
cover-none = à découvert
cover-veiled = voilé
cover-light = couvert léger
cover-medium = couvert moyen
cover-hard = couvert dur
pace-walk = marche
pace-run = course
facing-n = nord
facing-ne = nord-est
facing-e = est
facing-se = sud-est
facing-s = sud
facing-sw = sud-ouest
facing-w = ouest
facing-nw = nord-ouest
card-quick = Rapide
card-normal = Normale
card-brutal = Brutale
card-parry = Parade
card-inactive = Inactif
element-air = air
element-earth = terre
element-fire = feu
element-water = eau
symbol-sword = épée
symbol-axe = hache
symbol-mace = masse
die-d20 = d20
die-white = blanc
die-yellow = jaune
die-red = rouge

## What a die is for

purpose-ability = capacité
purpose-armour = armure
purpose-attack = attaque
purpose-contest = opposition
purpose-cover = couvert
purpose-dark-symmetry = Symétrie Obscure
purpose-deployment = déploiement
purpose-detect = détection
purpose-disarm = désamorçage
purpose-disengage = désengagement
purpose-heal = soins
purpose-initiative = initiative
purpose-mine = mine
purpose-nerve = sang-froid
purpose-parry = parade
purpose-reaction = réaction
purpose-reflexes = Réflexes
purpose-resist = résistance
purpose-return = renvoi
purpose-reveal = révélation
purpose-shot = tir
purpose-stray = balle perdue
purpose-ticket = billet
purpose-toss = tirage au sort
purpose-trigger = capacité

## What points are scored for

award-boulder-in-half = des rochers dans la moitié adverse
award-boulder-in-zone = des rochers dans la zone adverse
award-most-sailors = son influence sur davantage de marins
award-key-sailor = son influence sur le marin clé
award-boarding = le contrôle de la zone d’embarquement
award-tickets = un embarquement avec tous les billets
award-ability = une capacité
award-goal = un objectif

## Why a game ends, or a goal counts. A designer's own goal may have its line too.

reason-berets-dead = l’escouade est anéantie
reason-legion-destroyed = la Légion est détruite
reason-objective-held = les prisonniers sont sauvés
reason-entrances-found = les entrées sont découvertes
reason-entrances-destroyed = toutes les entrées sont détruites
reason-escaped = le plan est rapporté
reason-turn-limit = le temps est écoulé
reason-points = les points requis sont atteints
reason-both-won = les deux camps ont rempli leur objectif
reason-both-scored = les deux camps ont atteint les points requis
reason-no-fighters = il ne reste aucun combattant
reason-no-models = il ne reste aucune figurine
reason-no-boulders = il ne reste aucun rocher
reason-last-standing = il ne reste aucun ennemi
reason-resigned = le perdant a abandonné
reason-kill = la cible est morte
reason-reach = la zone est atteinte
reason-hold = la zone est tenue
reason-survive = le combattant a survécu
reason-when = la condition est remplie
reason-most-markers = la majorité des bornes est tenue

## Events of every game

turn-began = Le tour { $turn } commence.
initiative = L’initiative revient { x-to-side }.
activated = { $unit } entre en action.
ended = { $unit } a terminé.
reacted = { $unit } réagit.
healed = { $unit } reçoit des soins et remonte à { x-wounds-left }.
killed = { $unit } tombe en { $at }.
killed-by = { $by } abat { $unit }.
used = { $unit } utilise { $name }.
used-target = { $unit } utilise { $name } sur { $target }.
used-at = { $unit } utilise { $name } en { $at }.
triggered = { $name } prend effet pour { $unit }.
declined = { $unit } renonce à { $name }.
gained = { $unit } gagne { $name }.
lost = { $unit } perd { $name }.
actions-changed =
    { $unit } { $gains ->
        [true] gagne
       *[false] perd
    } { $count } { $count ->
        [one] action
       *[other] actions
    }.
smoke-laid = De la fumée s’élève en { $at }.
smoke-cleared = La fumée se dissipe en { $at }.
goal-met = Un objectif compte pour { x-side } : { $name }.
game-over = La partie est nulle : { $reason }.
game-over-winner = { x-winner-wins } : { $reason }.

## Events of Blood Berets

berets-rolled-initiative =
    Pour l’initiative, { x-side } { $side ->
        [berets] obtiennent
       *[legion] obtient
    } { $face } avec { $terms }, soit { $total }.
berets-rolled-contest =
    Au jet d’opposition, { x-side } { $side ->
        [berets] obtiennent
       *[legion] obtient
    } { $face } avec { $terms }, soit { $total }.
berets-rolled-stray = Un { $face } désigne l’allié touché.
berets-rolled-attack-target =
    { $unit } { $statistic ->
        [melee] frappe
       *[shooting] tire sur
    } { $target } et { $passed ->
        [true] touche
       *[false] rate
    } { x-dice-and-terms }.
berets-rolled-attack =
    { $unit } tire sur une porte et { $passed ->
        [true] touche
       *[false] rate
    } { x-dice-and-terms }.
berets-rolled-armour =
    L’armure de { $unit } { $passed ->
        [true] résiste
       *[false] cède
    } { x-dice }.
berets-rolled-nerve =
    { $unit } { $passed ->
        [true] ose
       *[false] n’ose pas
    } tirer sur { $target } dans la mêlée { x-dice }.
berets-rolled-dark-symmetry =
    { $unit } lance { $using } sur { $target } et { $passed ->
        [true] réussit
       *[false] échoue
    } { x-dice }.
berets-rolled-resist =
    { $unit } { $passed ->
        [true] résiste au
       *[false] succombe au
    } pouvoir { $using } { x-dice }.
berets-rolled-heal =
    { $unit } soigne { $target } et { $passed ->
        [true] réussit
       *[false] échoue
    } { x-dice }.
berets-rolled-detect =
    { $unit } sonde le terrain et { $passed ->
        [true] trouve un objet
       *[false] ne trouve rien
    } { x-dice }.
berets-rolled-reveal =
    { $unit } révèle un objet { $passed ->
        [true] sans incident
       *[false] et le fait exploser
    } { x-dice }.
berets-rolled-disarm =
    { $unit } s’attaque à une mine et { $passed ->
        [true] réussit
       *[false] la fait exploser
    } { x-dice }.
berets-rolled-mine =
    { $unit } { $passed ->
        [true] traverse le terrain miné sans dommage
       *[false] marche sur une mine
    } { x-dice }.
berets-rolled-ability =
    { $unit } tente { $using } et { $passed ->
        [true] réussit
       *[false] échoue
    } { x-dice }.
berets-rolled-trigger =
    { $unit } { $passed ->
        [true] réussit
       *[false] rate
    } le jet lié à { $using } { x-dice }.
berets-tile-placed = La Légion pose la dalle { $tile } : { $layout }.
berets-marker-placed = La Légion cache { $unit } sur la dalle { $tile }, en zone { $zone }.
berets-object-hidden = La Légion cache { $object } sur la dalle { $tile }.
berets-advanced = { $unit } se glisse de la dalle { $from } à la dalle { $to }.
berets-object-laid = La Légion pose { $object } face cachée en { $at }.
berets-markers-counted = Marqueurs sur chaque dalle, dans l’ordre : { $counts }.
berets-start-chosen = Les Bérets partent de la dalle { $tile }.
berets-explored = La dalle { $tile } est explorée : { $layout }.
berets-placed = { $unit } prend place en { $at }, direction { $facing }.
berets-marker-activated = Quelque chose remue sur la dalle { $tile }.
berets-marker-advanced = Quelque chose passe de la dalle { $from } à la dalle { $to }.
berets-marker-door = Quelque chose { x-swings } la porte en { $at }.
berets-marker-ended = Le calme revient sur la dalle { $tile }.
berets-shown = { $unit } sort de l’ombre sur la dalle { $tile }.
berets-decoy-removed = Le marqueur de la dalle { $tile } n’était qu’un leurre.
berets-contest-won = L’avantage revient { x-to-side }.
berets-turned-back = { $unit } ne trouve pas de place et reste sur la dalle { $tile }.
berets-removed = { $unit } ne trouve pas de place et quitte le jeu.
berets-hid = { $unit } disparaît dans l’ombre sur la dalle { $tile }.
berets-returned = { $unit } se relève sur la dalle { $tile }.
berets-stepped = { $unit } avance en { $to }.
berets-faced = { $unit } pivote, direction { $facing }.
berets-aimed = { $unit } vise { $target }.
berets-template = { $unit } arrose { $target } ({ $weapon }) et touche { $hits }.
berets-stray-hit = Le tir dévie et touche { $unit }.
berets-wounded =
    { $wounds ->
        [0] { $unit } subit une blessure mortelle.
       *[other] { $unit } subit une blessure et descend à { x-wounds-left }.
    }
berets-overwatch = { $unit } se met en attente.
berets-passed = Les Bérets retiennent leur tir.
berets-afflicted = Le pouvoir { $power } s’empare de { $unit }.
berets-object-detected = Un objet est détecté en { $at }.
berets-revealed = L’objet en { $at } est { $object }.
berets-disarmed = { $unit } désamorce la mine en { $at }.
berets-exploded = { $object } explose sous { $unit }.
berets-blast = L’explosion en { $at } touche { $hits }.
berets-door = { $unit } { x-swings } la porte en { $at }.
berets-door-destroyed = La porte en { $at } vole en éclats.
berets-objective-held =
    { $turns ->
        [0] Les Bérets ont rejoint les prisonniers.
        [one] Les Bérets protègent les prisonniers depuis un tour entier.
       *[other] Les Bérets protègent les prisonniers depuis { $turns } tours entiers.
    }
berets-objective-lost = Les Bérets ont perdu les prisonniers.
berets-went-below = { $unit } descend par l’entrée.
berets-descended = L’escouade est sous la dalle { $tile }.
berets-exit-marked = La sortie est en { $at }.
berets-mapped = La dalle { $tile } est cartographiée.
berets-pushed = { $unit } recule jusqu’en { $to }.
berets-scored =
    { x-side } { $side ->
        [berets] marquent
       *[legion] marque
    } { x-points }, pour un total de { $total }.

## Events of Alkemy

alkemy-rolled = { x-side } obtient { $number } sur un dé { $die } ({ $purpose }).
alkemy-rolled-unit = { $unit } obtient { $number } et le symbole { $symbol } sur un dé { $die } ({ $purpose } : { $terms }).
alkemy-tested =
    { $unit } { $passed ->
        [true] réussit
       *[false] rate
    } son jet ({ $purpose }), avec { $total } contre { $difficulty }.
alkemy-opposed = { $unit } obtient { $total } et { $rival } { $rival_total } : il faut relancer.
alkemy-opposed-winner = { $unit } obtient { $total } et { $rival } { $rival_total } : { $winner } remporte le jet ({ $purpose }).
alkemy-scenery-placed = { x-side } place { $scenery }, de taille { $height }, en { $at }.
alkemy-token-placed = { x-side } place { $token } ({ $element }) en { $at }.
alkemy-placed = { $unit } se déploie en { $at }.
alkemy-initiative = { x-side } joue en premier.
alkemy-activated =
    { $again ->
        [true] { $unit } agit de nouveau, pour 1 PA.
       *[false] { $unit } entre en action.
    }
alkemy-passed = { x-side } passe.
alkemy-moved =
    { $unit } { $gait ->
        [run] court
        [charge] charge
        [dodge] esquive
        [pushed] recule
       *[walk] marche
    } jusqu’en { $to }.
alkemy-charge-failed = { $unit } rate sa charge contre { $target }.
alkemy-attacked = { $unit } attaque { $target }.
alkemy-attacked-weapon = { $unit } tire sur { $target } ({ $weapon }).
alkemy-free-attack = { $unit } frappe { $target }, qui rompt le combat.
alkemy-card-chosen = { $unit } pose une carte face cachée.
alkemy-card-chosen-card = { $unit } pose la carte { $card } face cachée.
alkemy-cards-shown = { $unit } révèle la carte { $card }, et { $target } la carte { $target_card }.
alkemy-shot-lost = { $unit } ne peut plus tirer sur { $target }.
alkemy-wounded =
    { $unit } subit { $damage } { $damage ->
        [one] blessure
       *[other] blessures
    } et descend à { x-wounds-left }.
alkemy-wounded-by =
    { $by } inflige { $damage } { $damage ->
        [one] blessure
       *[other] blessures
    } à { $unit }, qui descend à { x-wounds-left }.
alkemy-knocked-down = La figurine { $unit } est renversée.
alkemy-stood-up = { $unit } se relève.
alkemy-harvested =
    { $unit } récolte { $token } et gagne { $components } { $components ->
        [one] composant
       *[other] composants
    } ({ $element }).
alkemy-concentrated = { $unit } se concentre au niveau { $level }.
alkemy-cast = { $unit } lance { $formula } sur { $target }.
alkemy-pushed =
    { $unit } { $how ->
        [contest] remporte l’opposition et pousse
        [return] renvoie
       *[other] pousse
    } { $boulder }, en annonçant { $distance }″.
alkemy-boulder-rolled = { $boulder } roule jusqu’en { $to }.
alkemy-boulder-rolled-meets = { $boulder } roule jusqu’en { $to } et rencontre { $meets }.
alkemy-boulder-struck = { $boulder } est percuté et part sur { $distance }″.
alkemy-manoeuvred = { $unit } dégage { $boulder } jusqu’en { $to }.
alkemy-boulder-removed = { $boulder } quitte le jeu.
alkemy-ticket-won =
    { $sailor } { $paid ->
        [true] vend
       *[false] donne
    } le billet { $tickets } à { $unit }.
alkemy-marker-changed = { $unit } neutralise { $marker }.
alkemy-marker-changed-holder = { $unit } prend { $marker }.
alkemy-scored = { x-side } marque { x-points } pour { $award }, soit { $total } au total.
alkemy-actions-changed =
    { $unit } { $gains ->
        [true] gagne
       *[false] perd
    } { $count } PA.

## Prompts

prompt-roll = un dé doit être lancé
prompt-offer = { $unit } utilise { $name }, ou passe
prompt-won = la partie est finie, et { x-winner-wins } : { $reason }
prompt-drawn = la partie se termine sans vainqueur : { $reason }
berets-prompt-secret-setup = la Légion se met en place en secret
berets-prompt-lay-tile = la Légion choisit une pièce pour la dalle { $tile }, de sorte que toutes les zones communiquent
berets-prompt-place-marker = la Légion choisit la zone où cacher { $unit }
berets-prompt-hide-object = la Légion cache un objet sur la dalle { $tile }, avec une entrée par dalle au plus
berets-prompt-start = les Bérets choisissent leur dalle de départ
berets-prompt-start-not-centre = les Bérets choisissent leur dalle de départ, sauf celle du centre
berets-prompt-fall-back = la Légion replie { $unit } sur une dalle sans Béret, voisine de la dalle { $tile }
berets-prompt-deploy = les Bérets déploient { $unit } sur une case libre de la dalle { $tile }, tous dans la même zone
berets-prompt-muster = { x-side-places } { $unit } sur une case libre de la zone { $area }
berets-prompt-activate =
    { x-side } { $side ->
        [berets] choisissent
       *[legion] choisit
    } une unité à activer
berets-prompt-reinforce = la Légion choisit où revient { $unit }
berets-prompt-return = la Légion place { $unit } dans la jungle de la dalle { $tile }
berets-prompt-marker = le marqueur de la dalle { $tile } gagne une dalle voisine s’il le peut encore, ou termine
berets-prompt-active = { $unit } est en action
berets-prompt-reacting = { $unit } est en train de réagir
berets-prompt-place = { x-side-places } { $unit } sur une case libre de sa zone, sur la dalle { $tile }
berets-prompt-threshold = { x-side-places } { $unit } au seuil de la dalle { $tile }
berets-prompt-react = un Béret en attente réagit à { $unit }, ou les Bérets passent
berets-prompt-lay-object = la Légion pose un objet caché sur la dalle { $tile }, loin de toute figurine
berets-prompt-pick-mine = la Légion choisit la mine de la dalle { $tile } qui explose
berets-prompt-blast = la Légion centre l’explosion sur { $unit } ou à côté
alkemy-prompt-scenery = { x-side } place un décor
alkemy-prompt-token = { x-side } place un pion contre un décor
alkemy-prompt-deploy = { x-side } déploie une figurine
alkemy-prompt-first = { x-side } choisit le premier joueur
alkemy-prompt-same-card = { x-side } active la figurine suivante de la carte
alkemy-prompt-activate = { x-side } active une figurine, ou passe
alkemy-prompt-act = { $unit } agit, ou termine
alkemy-prompt-card = { $unit } choisit une carte de combat
alkemy-prompt-react = { $unit } peut réagir au tir, ou passer
alkemy-prompt-reacting = { $unit } marche, riposte ou termine
alkemy-prompt-contest = { x-side } peut contester la poussée, ou passer
alkemy-prompt-in-path = { $unit } est sur le trajet du rocher, et peut esquiver, le renvoyer ou passer
alkemy-prompt-send = { $unit } peut renvoyer le rocher, ou passer
alkemy-prompt-pay = { $unit } peut payer le billet, ou passer

## Labels of actions

do-activate = Activer { $unit }
do-react = Réagir avec { $unit }
do-end = Terminer l’activation
do-pass = Passer
do-roll = Obtenir { $face }
do-move = Se déplacer
do-move-to = Aller en { $to }
do-deploy = Déployer { $unit } en { $at }
do-attack = Attaquer
do-attack-target = Attaquer { $target }
do-use = Utiliser { $ability }
do-use-target = Utiliser { $ability } sur { $target }
do-use-at = Utiliser { $ability } en { $at }
berets-do-place-tile =
    Poser : { $layout }{ $turned ->
        [true] , à l’envers
       *[false] {""}
    }
berets-do-place-tile-back =
    Poser : { $layout } sur { $back }{ $turned ->
        [true] , à l’envers
       *[false] {""}
    }
berets-do-place-marker = Cacher { $unit } sur la dalle { $tile }, en zone { $zone }
berets-do-hide-object = Cacher { $object } sur la dalle { $tile }
berets-do-choose-tile = Choisir la dalle { $tile }
berets-do-deploy = Déployer { $unit } en { $at }, direction { $facing }
berets-do-place-figure = Placer { $unit } en { $at }, direction { $facing }
berets-do-advance = Gagner la dalle { $tile }
berets-do-advance-zone = Gagner la dalle { $tile }, zone { $zone }
berets-do-step = Avancer en { $to }
berets-do-face = Pivoter, direction { $facing }
berets-do-finish-move = Finir le déplacement
berets-do-aim = Viser { $target }
berets-do-attack-target = Attaquer { $target } ({ $weapon })
berets-do-attack-at = Tirer sur la porte en { $at } ({ $weapon })
berets-do-dark-symmetry = Lancer { $power } sur { $target }
berets-do-heal = Soigner { $target }
berets-do-reveal = Révéler l’objet en { $at }
berets-do-door = Ouvrir ou fermer la porte en { $at }
berets-do-open = Ouvrir la porte en { $at }
berets-do-close = Fermer la porte en { $at }
berets-do-lay-object = Poser { $object } en { $at }
berets-do-pick-mine = Faire exploser { $object }
berets-do-blast = Centrer l’explosion en { $at }
berets-do-overwatch = Se mettre en attente
berets-do-detect = Détecter un objet
berets-do-hide = Disparaître dans l’ombre
alkemy-do-place-scenery =
    Placer un décor en { $at }{ $turned ->
        [true] , pivoté
       *[false] {""}
    }
alkemy-do-place-token = Placer un pion en { $at }
alkemy-do-place-token-element = Placer un pion ({ $element }) en { $at }
alkemy-do-first = Faire jouer { x-side } en premier
alkemy-do-move-pace =
    { $pace ->
        [run] Courir
       *[walk] Marcher
    } jusqu’en { $to }
alkemy-do-engage = Engager { $target }
alkemy-do-charge = Charger { $target }
alkemy-do-charge-short = Charger { $target }, sans pouvoir l’atteindre
alkemy-do-attack-weapon = Tirer sur { $target } ({ $weapon })
alkemy-do-card = Jouer la carte { $card }
alkemy-do-stand = Se relever
alkemy-do-harvest = Récolter { $token }
alkemy-do-concentrate = Se concentrer
alkemy-do-cast = Lancer { $formula } sur { $target }
alkemy-do-push = Pousser { $boulder } de { $distance }″
alkemy-do-charge-boulder = Charger { $boulder } et le pousser de { $distance }″
alkemy-do-manoeuvre = Dégager { $boulder } jusqu’en { $to }
alkemy-do-contest = Contester avec { $unit }, pour { $distance }″
alkemy-do-dodge =
    Esquiver à { $hand ->
        [left] gauche
       *[right] droite
    }
alkemy-do-return = Renvoyer le rocher
alkemy-do-send = Envoyer le rocher en { $to }
alkemy-do-talk = Demander un billet
alkemy-do-pay = Payer le billet

## Refusals

refused = { $who } ne peut pas { $deed } : { $cause }
refused-not-now = ce n’est pas permis maintenant : { $prompt }
refused-game-over = la partie est finie
refused-roll-due = aucun camp n’a la main : un dé doit être lancé
refused-face = un dé doit être lancé : donnez une face de 1 à { $sides }
refused-no-roll-due = aucun dé n’est à lancer
refused-hidden = cette décision est secrète
x-unknown =
    { $kind ->
        [carried] arme non portée
        [weapon] arme inconnue
        [power] pouvoir inconnu
        [formula] formule inconnue
        [action] action inconnue
        [boulder] rocher inconnu
        [token] pion inconnu
       *[unit] unité inconnue
    } : { $id }
refused-unknown = { x-unknown }
refused-unknown-near = { x-unknown } ; vouliez-vous dire { $near } ?
refused-unknown-among = { x-unknown } ; choisissez parmi { $known }
berets-refused-off-board = { $at } est hors du plateau de { $width } cases sur { $height }
berets-refused-activate = impossible d’activer { $unit }, qui a déjà agi ou n’est pas en jeu
berets-refused-no-reserve = { $unit } ne peut pas réagir, faute d’action en réserve
berets-refused-react = { $unit } ne peut réagir ni à sa propre action, ni à une réaction, ni à une figurine hors de vue
undo-nothing = impossible d’annuler : rien n’a été fait
undo-die = impossible d’annuler : un dé a été lancé
undo-game-over = impossible d’annuler : la partie est finie
undo-other-side = impossible d’annuler : la dernière décision était celle de l’adversaire
undo-secret = impossible d’annuler : un secret a été révélé

## The $deed of a refusal

deed-other = faire cela
deed-step = avancer en { $at }
deed-step-from = passer de { $from } à { $at }
deed-move = aller en { $at }
deed-walk = marcher jusqu’en { $at }
deed-run = courir jusqu’en { $at }
deed-face = pivoter, direction { $facing }
deed-aim = viser { $target }
deed-attack = attaquer { $target }
deed-strike = frapper { $target }
deed-shoot = tirer sur { $target }
deed-shoot-door = tirer sur une porte en { $at }
deed-heal = soigner { $target }
deed-use = utiliser { $name }
deed-use-on = utiliser { $name } sur { $target }
deed-use-at = utiliser { $name } en { $at }
deed-reveal = révéler un objet en { $at }
deed-door = ouvrir ou fermer une porte en { $at }
deed-overwatch = se mettre en attente
deed-detect = détecter un objet
deed-hide = redevenir un marqueur
deed-end = terminer
deed-pass = passer
deed-place-scenery = placer un décor en { $at }
deed-place-token = placer un pion en { $at }
deed-put = placer { $target } en { $at }
deed-activate = activer { $target }
deed-react = faire réagir { $target }
deed-engage = engager { $target }
deed-charge = charger { $target }
deed-card = jouer la carte { $card }
deed-stand = se relever
deed-harvest = récolter { $target }
deed-concentrate = se concentrer
deed-cast = lancer cela sur { $target }
deed-push = pousser { $target }
deed-contest = contester la poussée avec { $target }
deed-dodge = esquiver de ce côté
deed-return = renvoyer le rocher
deed-send = envoyer le rocher en { $at }
deed-talk = demander un billet

## The $cause of a refusal

because-not-now = ce n’est pas permis maintenant
because-no-way = aucun chemin connu n’est à sa portée
because-cost = cela coûte { $needs } PA, et il ne lui en reste que { $has }
because-too-far = la distance est de { $distance }″, et la limite de { $limit }″
because-no-way-round = aucun détour ne tient dans la limite de { $limit }″
because-far-from = { $thing } est à { $distance }″, et la limite est de { $limit }″
because-push = le rocher doit parcourir de { $least }″ à { $limit }″
because-off-table = ce serait hors de la table, qui va de [0, 0] à { $corner }
because-overlap = cela chevaucherait { $thing }
because-not-touching = il faut toucher { $thing }, à { $limit }″ près
because-too-close = il faut rester à { $limit }″ au moins de { $thing }
because-not-beyond = il faut rester à plus de { $limit }″ de { $thing }
because-outside-zone = tout le socle doit tenir dans la zone de { $from } à { $to }
because-berets-only = seuls les Bérets gardent une action en réserve
because-one-reserve = son unique réserve est déjà prise
because-no-enemy-fighter = ce n’est pas un combattant ennemi du plateau
because-not-melee = cette arme ne sert pas en mêlée
because-melee-only = cette arme ne sert qu’en mêlée
because-nearer-enemy = un ennemi plus proche est en vue
because-no-gun = il lui faut une arme de tir
because-engaged = un ennemi est à son contact
because-no-ammo = cette arme n’a plus de munitions
because-no-floor = cette case est un mur, inexplorée ou hors du plateau
because-on-threshold = il faut d’abord entrer sur la dalle
because-no-escort = aucun chef n’est sur sa dalle de départ
because-not-free = cette case n’est pas libre
because-not-adjacent = cette case n’est pas adjacente
because-no-points = il lui reste trop peu de mouvement et d’actions
because-no-medic = il faut être infirmier
because-no-patient = ce n’est pas un allié blessé et adjacent
because-no-actions = il ne lui reste aucune action
because-no-sight = aucune ligne de mire
because-out-of-range = la cible est hors de portée
because-out-of-arc = la cible est hors de son arc de vue
because-figure-active = la figurine active doit agir ou terminer
because-only-moves = cette figurine ne fait que se déplacer
because-move-unfinished = il faut d’abord finir son déplacement, en choisissant une direction
because-no-door-closed = il faut avoir tout juste fermé une porte devant les Bérets
because-no-door = il n’y a pas là de porte adjacente
because-in-doorway = une figurine se tient dans le passage
because-spares-doors = cette arme ne détruit pas les portes
because-no-closed-door = il n’y a pas là de porte fermée
because-no-powers = il faut maîtriser la Symétrie Obscure
because-power-used = un pouvoir a déjà servi ce tour-ci
because-blinded = sa vue est voilée
because-alive = ce pouvoir agit sur les morts
because-not-fallen = ce n’est pas un ennemi tombé ce tour-ci
because-grave-taken = la case où il est tombé n’est pas libre
because-no-body = aucune unité détruite ne peut revenir
because-nothing-hidden = sa dalle ne lui cache aucun objet
because-crowded = aucune case de sa dalle n’est assez loin des figurines
because-no-object = il n’y a pas là d’objet adjacent face cachée
because-no-such-action = cette action ne fait pas partie des siennes
because-no-uses = cette action est épuisée
because-takes-no-target = cette action ne prend pas de cible
because-needs-friend = la cible doit être un allié en jeu
because-needs-enemy = la cible doit être un ennemi en jeu
because-needs-place = cette action vise un endroit
because-condition = sa condition n’est pas remplie
because-has-acted = cette figurine a agi, et n’est pas aux aguets
because-not-on-guard = cette figurine n’est pas aux aguets
because-no-sailor = son camp n’a plus de marin à voir
because-talked = une seule demande est permise par activation
because-no-alchemist = il faut être alchimiste
because-harvested = ce pion est déjà récolté
because-concentrated = aucune de ses formules n’exige un niveau supérieur
because-no-concentration = il faut d’abord se concentrer davantage
because-no-components = il faut récolter davantage de composants de cet élément
because-no-friend = ce n’est pas un allié
because-already-down = cette figurine est déjà renversée
because-no-wounded-friend = ce n’est pas un allié blessé
because-has-run = aucun déplacement ne suit une course ou une charge
because-already-there = la position serait la même
because-runs-into-combat = une course ne peut pas finir au contact d’un ennemi
because-in-contact = le contact est déjà établi
because-in-combat = cette figurine est en combat
because-no-room = il ne resterait pas assez de place pour la suite
because-other-half = il reste un pion à placer dans l’autre moitié
because-still-in-path = ce serait encore sur le trajet du rocher
because-own-push = c’est son propre camp qui a poussé le rocher
because-behind = le rocher doit partir dans les 180° devant la figurine, qui lui fait face
because-not-the-target = seule la cible du tir peut réagir
because-walk-at-most = une réaction permet une marche au plus
because-shoot-back-only = la riposte ne peut viser que le tireur
because-not-down = cette figurine n’est pas renversée
because-knocked-down = cette figurine est renversée, et doit d’abord se relever
because-failed-charge = après une charge ratée, seules restent les cartes Parade et Inactif
because-not-yours = cette figurine est à l’adversaire
because-not-on-table = cette figurine n’est pas sur la table
because-no-enemy = ce n’est pas un ennemi
because-card-unfinished = les autres figurines de la même carte passent d’abord
because-left-play = il a quitté le jeu
because-ends-in-combat = cela finirait en combat
because-not-stuck = le rocher ne touche aucun décor
because-enemy-zone = ce serait dans la zone de déploiement adverse
because-boarding-zone = ce serait sur la zone d’embarquement
because-deployed = cette figurine est déjà déployée

## Goals

goal-own = { $text }
goal-a-fighter = un combattant
goal-kill = Éliminer { $unit }
goal-reach = Amener { $unit } dans la zone { $area }
goal-hold = Finir un tour avec { $unit } dans la zone { $area }, sans ennemi sur place
goal-survive = Garder { $unit } en vie jusqu’à la fin du tour { $turn }
goal-end-turn = Finir un tour avec { $when }
goal-bring-about = Obtenir { $when }
goal-when = { $goal }, si { $when }
goal-scores = { $goal } : { x-points }
goal-scores-each-turn = { $goal } : { x-points } par tour
goal-points = Marquer { x-points }
goal-kill-all = Éliminer tous les ennemis
goal-hold-out = Tenir jusqu’à la fin du tour { $turn }
goal-lead = Mener aux points à la fin du tour { $turn }
berets-goal-hold =
    Trouver les prisonniers et rester dans leur zone pendant { $needed } { $needed ->
        [one] tour entier
       *[other] tours entiers
    }
berets-goal-entrances =
    Trouver { $needed } { $needed ->
        [one] entrée
       *[other] entrées
    } et en garder une intacte
berets-goal-map =
    Cartographier { $needed } { $needed ->
        [one] dalle
       *[other] dalles
    } et regagner la sortie
berets-goal-map-below =
    Descendre par une entrée, cartographier { $needed } { $needed ->
        [one] dalle
       *[other] dalles
    } et regagner la sortie

## How far a goal has got

progress-done = accompli
progress-points =
    { $done } { $done ->
        [one] point
       *[other] points
    } sur { $needed }
progress-dead =
    { $done } { $done ->
        [one] mort
       *[other] morts
    } sur { $needed }
progress-turns =
    { $done } { $done ->
        [one] tour
       *[other] tours
    } sur { $needed }
progress-wounds =
    { $done } { $done ->
        [one] blessure
       *[other] blessures
    } sur { $needed }
progress-nobody = il ne reste personne pour le faire
progress-too-late = la partie finit plus tôt, au tour { $turn }
progress-so = c’est le cas
progress-not-so = ce n’est pas le cas
progress-condition = sur place, mais la condition n’est pas remplie
progress-contested = un ennemi s’y trouve aussi
progress-off-board = pas encore sur le plateau
progress-cells-away =
    à { $distance } { $distance ->
        [one] case
       *[other] cases
    }
progress-inches-away =
    à { $distance } { $distance ->
        [one] pouce
       *[other] pouces
    }
berets-progress-tiles =
    { $done } { $done ->
        [one] dalle
       *[other] dalles
    } sur { $needed }
berets-progress-entrances =
    { $done } { $done ->
        [one] entrée
       *[other] entrées
    } sur { $needed }
berets-progress-entrances-lost =
    { berets-progress-entrances }, dont { $lost } { $lost ->
        [one] détruite
       *[other] détruites
    }

## Names from the rules, by their English words

name-sergeant = Sergent
name-specialist = Spécialiste
name-trooper = Soldat
name-nepharite = Népharite
name-necromutant = Nécromutant
name-legionnaire = Légionnaire
name-decoy = Leurre
name-prisoners = Prisonniers
name-unit = Unité
name-sailor = Marin
name-invader = Invader
name-assault-rifle = Fusil d’assaut
name-kratach = Kratach
name-belzarach = Belzarach
name-smg = Pistolet-mitrailleur
name-chain-sword = Épée tronçonneuse
name-azogar = Azogar
name-flamer = Lance-flammes
name-unholy-brazier = Brasier impie
name-autocannon = Autocanon
name-knife = Couteau
name-dark-fire = Feu obscur
name-terror = Terreur
name-blindness = Cécité
name-invoke-pain = Douleur
name-imprisonment = Emprisonnement
name-mine = mine
name-anti-personnel = mine antipersonnel
name-entrance = entrée
name-descent-into-hell = Descente aux enfers
name-venusian-ambush = Embuscade vénusienne
name-lightning-strike = Attaque éclair
name-the-lost-survey = Les arpenteurs disparus
name-boarding-action = Abordage
name-kourat-qadam = Kourat qadam
name-sous-contr_f4le = Sous contrôle
name-bornes-jins = Bornes Jins
name-room = salle
name-corridor = couloir
name-labyrinth = labyrinthe
name-clearing = clairière
name-trail = sentier
name-deep-jungle = jungle profonde
name-dunes = dunes
name-gulch = ravin
name-scree = éboulis
name-hold = cale
name-gangway = coursive
name-quarters = quartiers
name-clear = terrain dégagé
name-wall = mur
name-thicket = fourré
name-jungle = jungle
name-rock = rocher
name-closed-door = porte fermée
name-open-door = porte ouverte
name-unexplored = inexploré
name-melee = Combat rapproché
name-shooting = Tir
name-authority = Autorité
name-actions = Actions
name-move = Déplacement
name-armour = Armure
name-dark-symmetry = Symétrie Obscure
name-wounds = Blessures
name-advances = Avancées
name-damage = dégâts
name-multiplier = multiplicateur
name-shots = tirs
name-aim = visée
name-base = base
name-fumble = maladresse
name-inches = pouces
name-level = niveau
name-panic = panique
name-range = portée
name-safe-up-to = sans danger jusqu’à
name-weapon = arme
name-cover = couvert
name-veiled = voilé
name-light-cover = couvert léger
name-hard-cover = couvert dur
name-difficulty = difficulté
name-mind = Esprit
name-reflexes = Réflexes
name-combat = Combat
name-defence = Défense
name-die = dé
name-dice = dés
name-pa = PA
name-walk = Marche
name-charge = Charge
name-run = Course
name-cost-of-a-walk = coût d’une marche
name-size = Taille
name-white-boxes = cases blanches
name-yellow-boxes = cases jaunes
name-red-boxes = cases rouges
name-cost = Coût
name-column = colonne
name-white = blanc
name-yellow = jaune
name-red = rouge
name-quick = rapide
name-normal = normale
name-brutal = brutale
name-parry = parade
name-inactive = inactif
name-the-salt-caravan = La Caravane du sel
name-the-reef-wreckers = Les Naufrageurs du récif
name-caravan-master = Maître caravanier
name-windcaller = Appeleur de vents
name-slinger = Frondeur
name-outrider = Éclaireur
name-drover = Bouvier
name-wrecker-queen = Reine des naufrageurs
name-lampwright = Lanternier
name-harpooner = Harponneur
name-hauler = Haleur
name-mudlark = Écumeur
name-sling = Fronde
name-harpoon = Harpon
name-gust = Bourrasque
name-second-wind = Second souffle
name-flare = Flambée
name-cautery = Cautère
name-claim-a-marker = Prendre une borne
name-deny-a-marker = Neutraliser une borne
name-camouflage = Camouflage
name-medic = Infirmier
name-commander = Chef
name-ruthless = Impitoyable
name-sniper = Tireur d’élite
name-burst-fire = Rafale
name-recoil = Recul
name-point-blank = Bout portant
name-armour-piercing = Perce-armure
name-tough = Coriace
name-fleet = Véloce
name-berserk = Frénésie
name-pack-hunter = Chasse en meute
name-elusive = Insaisissable
name-marksman = Œil de lynx
name-banner = Bannière
name-leader = Meneur
name-dread = Effroi
name-grenade = Grenade
name-smoke-grenade = Grenade fumigène
name-dive = Plongeon
name-first-aid = Premiers soins
name-give-orders = Donner des ordres
name-rocket = Roquette
name-venom = Venin
name-suppression = Tir de barrage
name-knockback = Projection
name-first-strike = Première frappe
name-bloodlust = Soif de sang
name-regeneration = Régénération
name-undying = Immortel
name-volatile = Instable
name-prone = Couché
name-getting-up = Se relever
name-poison = Poison
name-reach = Allonge
name-out-of-reach = Hors d’atteinte
name-piercing-blows = Coups perçants
name-piercing-shots = Tirs perçants
name-quick-expert = Expert en attaque rapide
name-normal-expert = Expert en attaque normale
name-brutal-expert = Expert en attaque brutale
name-parry-expert = Expert en parade
name-rage = Rage
name-cavalry = Cavalerie
name-impact = Impact
name-boarder = Abordeur
name-slippery = Fuyant
name-tactician = Tacticien
name-steady = Imperturbable
name-smoke-pot = Pot à fumée
name-throwing-knives = Couteaux de lancer
name-stomp = Piétinement
name-fear = Peur
name-fearless = Intrépide
name-entangle = Entrave
name-follow-up = Enchaînement
name-off-balance = Déséquilibre
name-feint = Feinte
name-flawless-guard = Garde parfaite
name-toxic-blood = Sang toxique
name-last-spurt = Dernière giclée
name-leech = Sangsue
name-afraid = Apeuré
name-entangled = Entravé
name-exposed = Exposé
name-hobbled = Boiteux

## Sentences from the rules, likewise

about-better-at-shooting-until-he-moves = Meilleur au Tir tant qu’il ne bouge pas.
about-each-shot-is-fired-n-more-times-and-less-well = Chaque tir est répété n fois, avec moins de précision.
about-worse-at-shooting = Moins bon au Tir.
about-more-damage-within-4-cells-and-less-beyond-12 = Plus de dégâts à 4 cases ou moins, et moins au-delà de 12.
about-his-target-s-armour-counts-for-less = L’Armure de sa cible compte moins.
about-has-n-more-wounds = A n points de vie de plus.
about-each-move-takes-him-n-cells-further = Chaque déplacement le mène n cases plus loin.
about-better-at-melee-once-wounded = Meilleur en Mêlée une fois blessé.
about-better-at-melee-for-each-friend-next-to-him-up-to-3 = Meilleur en Mêlée pour chaque allié adjacent, jusqu’à 3.
about-harder-to-shoot-in-a-turn-in-which-he-has-moved = Plus difficile à toucher au tir pendant un tour où il s’est déplacé.
about-camouflage-and-lying-prone-are-no-help-against-him = Se camoufler ou se coucher ne sert à rien contre lui.
about-friends-within-3-cells-are-better-at-melee = Les alliés à 3 cases ou moins sont meilleurs en Mêlée.
about-friends-within-4-cells-use-his-authority-if-it-is-higher = Les alliés à 4 cases ou moins utilisent son Autorité si elle est plus haute.
about-enemies-within-4-cells-are-worse-at-shooting = Les ennemis à 4 cases ou moins sont moins bons au Tir.
about-twice-a-game-hits-everyone-on-and-next-to-a-cell-with-damage-n = Deux fois par partie, touche tout le monde sur une case et autour, avec n de dégâts.
about-once-a-game-fills-a-square-of-3-cells-by-3-with-smoke-for-n-turns = Une fois par partie, enfume un carré de 3 cases sur 3 pendant n tours.
about-goes-prone = Se couche.
about-on-an-authority-test-gives-n-wounds-back-to-a-friend-next-to-him = Sur un jet d’Autorité, rend n points de vie à un allié adjacent.
about-once-a-turn-a-friend-within-6-cells-gets-n-more-actions-in-his-next-activation = Une fois par tour, un allié à 6 cases ou moins gagne n actions à sa prochaine activation.
about-a-launcher-with-ammunition-for-one-shot-which-takes-2-actions-and-has-damage-n = Un lanceur à un seul coup, qui prend 2 actions et fait n de dégâts.
about-whoever-he-hits-is-poisoned = Quiconque il touche est empoisonné.
about-whoever-he-shoots-at-must-pass-an-authority-test-or-lose-an-action = Sa cible doit réussir un jet d’Autorité, ou perdre une action.
about-whoever-he-hits-is-thrown-n-cells-back = Quiconque il touche est projeté n cases en arrière.
about-once-a-turn-he-may-strike-an-enemy-who-is-about-to-strike-him = Une fois par tour, il peut frapper un ennemi qui s’apprête à le frapper.
about-a-kill-in-melee-gives-him-another-action = Tuer en mêlée lui donne une action de plus.
about-gets-a-wound-back-at-the-start-of-a-turn-on-n-or-less = Regagne un point de vie au début d’un tour, sur n ou moins.
about-when-he-would-die-he-gets-up-again-on-n-or-less = Au moment de mourir, il se relève sur n ou moins.
about-bursts-as-he-dies-and-hits-everyone-next-to-him-with-damage-n = Éclate en mourant, et touche tous ses voisins avec n de dégâts.
about-harder-to-shoot-from-more-than-3-cells-away-until-he-moves = Plus difficile à toucher à plus de 3 cases, tant qu’il ne bouge pas.
about-a-step-ends-lying-prone = Un pas met fin à la position couchée.
about-for-2-turns-each-of-his-activations-starts-with-a-hit-of-damage-n = Pendant 2 tours, chacune de ses activations commence par une touche de n de dégâts.
about-fights-across-a-gap-of-n-inches-only-a-model-with-a-reach-wounds-it-as-it-leaves = Combat à n pouces de distance. Seule une figurine dotée d’allonge la blesse quand elle rompt.
about-a-free-attack-on-it-deals-nothing-unless-the-striker-has-a-reach = Une attaque gratuite ne lui fait rien, sauf si l’attaquant a de l’allonge.
about-a-blow-or-a-shot-deals-it-n-wounds-fewer-but-one-at-least = Un coup ou un tir lui inflige n blessures de moins, mais une au minimum.
about-being-tough-is-no-help-against-its-blows = Être coriace ne sert à rien contre ses coups.
about-being-tough-is-no-help-against-its-shots = Être coriace ne sert à rien contre ses tirs.
about-a-bonus-die-to-hit-with-the-quick-card = Un dé bonus pour toucher avec la carte Rapide.
about-a-bonus-die-to-hit-with-the-normal-card = Un dé bonus pour toucher avec la carte Normale.
about-a-bonus-die-to-hit-with-the-brutal-card = Un dé bonus pour toucher avec la carte Brutale.
about-one-more-bonus-die-to-parry = Un dé bonus de plus en Parade.
about-a-brutal-expert-while-it-throws-red-dice = Experte en attaque brutale tant qu’elle lance des dés rouges.
about-its-charge-has-a-second-bonus-die-and-hits-a-column-to-the-right = Sa charge a un second dé bonus, et frappe une colonne plus à droite.
about-its-charge-hits-a-column-to-the-right = Sa charge frappe une colonne plus à droite.
about-a-bonus-die-to-strike-first-when-it-charges-or-when-its-card-outdoes-the-enemy-s = Un dé bonus pour frapper d’abord quand elle charge, ou quand sa carte l’emporte sur celle de l’ennemi.
about-a-bonus-die-when-it-tries-to-leave-a-combat = Un dé bonus pour quitter un combat.
about-a-bonus-die-for-the-initiative = Un dé bonus pour l’initiative.
about-shoots-better-until-it-moves = Tire mieux tant qu’elle ne bouge pas.
about-each-shot-is-thrown-n-more-times-with-a-malus-die = Chaque tir est répété n fois, avec un dé malus.
about-a-malus-die-to-shoot = Un dé malus pour tirer.
about-its-shots-deal-a-wound-more-within-n-inches-and-one-fewer-beyond-twice-that = Ses tirs font une blessure de plus à n pouces ou moins, et une de moins au-delà du double.
about-friends-within-its-mind-in-inches-use-that-mind-if-it-is-higher-its-initiative-dice-are-white = Les alliés à moins de son Esprit en pouces utilisent cet Esprit s’il est plus haut. Ses dés d’initiative sont blancs.
about-its-initiative-dice-are-white-however-wounded-it-is = Ses dés d’initiative sont blancs, quelles que soient ses blessures.
about-friends-within-3-inches-have-n-more-combat = Les alliés à 3 pouces ou moins gagnent n en Combat.
about-twice-a-game-on-a-reflexes-test-deals-n-wounds-to-all-within-an-inch-of-a-point = Deux fois par partie, sur un jet de Réflexes, inflige n blessures à tous ceux à un pouce d’un point.
about-once-a-game-lays-smoke-4-inches-across-for-n-turns = Une fois par partie, répand pour n tours une fumée de 4 pouces de large.
about-once-a-turn-on-a-mind-test-takes-n-wounds-off-a-friend-within-an-inch = Une fois par tour, sur un jet d’Esprit, soigne n blessures d’un allié à un pouce ou moins.
about-ammunition-for-three-throws-of-up-to-4-inches-each-of-which-deals-n-wounds = De quoi faire trois lancers à 4 pouces au plus, qui infligent chacun n blessures.
about-once-a-turn-and-for-free-every-other-model-within-n-inches-loses-an-action-point = Une fois par tour et sans coût, toute autre figurine à n pouces ou moins perd un point d’action.
about-as-a-combat-with-it-begins-the-enemy-must-pass-a-mind-test-of-n-or-be-afraid = Au début d’un combat contre elle, l’ennemi doit réussir un jet d’Esprit de n, ou prendre peur.
about-never-tests-against-fear = Ne fait jamais de jet contre la peur.
about-as-a-combat-with-it-begins-a-combat-test-against-the-enemy-s-defence-entangles-that-enemy = Au début d’un combat, un jet de Combat contre la Défense de l’ennemi entrave celui-ci.
about-when-an-attack-card-hits-it-may-strike-once-more-unanswered-and-a-column-to-the-left = Quand une carte d’attaque touche, elle peut frapper encore, sans riposte et une colonne plus à gauche.
about-an-extra-attack-hits-a-column-to-the-left = Une attaque supplémentaire frappe une colonne plus à gauche.
about-once-both-cards-are-shown-it-may-swap-its-own-for-inactive-unless-it-has-charged = Une fois les deux cartes révélées, elle peut remplacer la sienne par Inactif, sauf si elle a chargé.
about-when-it-parries-it-may-have-the-blow-thrown-again-once = Quand elle pare, elle peut faire relancer le coup, une fois.
about-once-it-throws-yellow-or-red-dice-an-enemy-in-contact-whose-blow-wounds-it-takes-a-wound = Dès qu’elle lance des dés jaunes ou rouges, un ennemi au contact qui la blesse subit une blessure.
about-an-enemy-in-contact-whose-blow-kills-it-takes-a-wound = Un ennemi au contact qui la tue subit une blessure.
about-an-attack-that-wounds-gives-it-a-wound-back-or-three-if-it-kills = Une attaque qui blesse lui rend un point de vie, ou trois si elle tue.
about-whoever-it-wounds-is-poisoned = Quiconque elle blesse est empoisonné.
about-once-a-turn-when-its-brutal-card-hits-it-may-push-the-enemy-n-inches-away = Une fois par tour, quand sa carte Brutale touche, elle peut repousser l’ennemi de n pouces.
about-once-a-game-when-it-would-die-a-mind-test-of-n-leaves-it-knocked-down-with-a-wound = Une fois par partie, au moment de mourir, un jet d’Esprit de n la laisse renversée avec un point de vie.
about-a-malus-die-to-every-throw-for-each-model-that-it-fears-and-is-still-in-combat-with = Un dé malus à chaque jet, pour chaque figurine qu’elle craint et combat encore.
about-while-that-combat-lasts-a-malus-die-to-combat-2-less-defence-and-a-walk-costs-1-pa-more = Tant que dure ce combat : un dé malus en Combat, 2 de moins en Défense, et une marche coûte 1 PA de plus.
about-has-n-less-defence = A n de moins en Défense.
about-a-walk-costs-an-action-point-more = Une marche coûte un point d’action de plus.
about-a-malus-die-to-every-throw-until-the-turn-ends = Un dé malus à chaque jet, jusqu’à la fin du tour.
about-has-n-more-defence-against-shots-until-it-moves = A n de plus en Défense contre les tirs, tant qu’elle ne bouge pas.
about-a-move-ends-lying-prone = Un déplacement met fin à la position couchée.
about-end-a-turn-holding-more-markers-than-the-enemy-1-point = Finir un tour en tenant plus de bornes que l’adversaire : 1 point
about-for-2-action-points-a-neutral-marker-within-an-inch-becomes-its-side-s = Pour 2 points d’action, une borne neutre à un pouce ou moins passe à son camp.
about-for-2-action-points-an-enemy-marker-within-an-inch-becomes-neutral = Pour 2 points d’action, une borne ennemie à un pouce ou moins devient neutre.
