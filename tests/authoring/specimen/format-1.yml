# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 1
shown:
- cell: m
  shows: |-
    833 clients [141 299 423 587] 0.30000000000000004
    Matrice de confusion au seuil de 0,5
    | Prédiction
    Réalité | Négatif (0) | Positif (1)
    Négatif (0) | VN 460 | FP 40
    Positif (1) | FN 47 | VP 286
- value: m.recall:.2%
  shows: 85,89 %
- cell: models.fit([[0], [1], [2], [3]], [0, 0, 1, 1])
  shows: 'error: SeparationError: La colonne « x1 » sépare les deux classes (séparation complète ou quasi complète) : la vraisemblance augmente toujours quand les coefficients grandissent, et il n''existe pas d''estimation finie. Retirez une colonne en cause ou ajoutez une pénalité (penalty=1).'
- cell: 1 / 0
  shows: 'error: ZeroDivisionError: division by zero'
- cell: Chart(
  shows: |-
    figure: Probabilités annoncées, selon la classe réelle
    alt: Deux histogrammes dos à dos. En haut, Positifs (1) : 333 cas, probabilité moyenne 0,81. En bas, Négatifs (0) : 500 cas, probabilité moyenne 0,13.
    x axis: Probabilité annoncée [0 ; 0,2 ; 0,4 ; 0,6 ; 0,8 ; 1]
    ~ range 0 1
    y axis: Effectif [400 ; 200 ; 0 ; 200]
    ~ range -444.14 318.42
    bars: Positifs (1)
    ~ width 0.225
    ~ x 0.125 0.375 0.625 0.875
    ~ y 20 27 43 243
    Positifs (1) : 20 entre 0,00 et 0,25
    Positifs (1) : 27 entre 0,25 et 0,50
    Positifs (1) : 43 entre 0,50 et 0,75
    Positifs (1) : 243 entre 0,75 et 1,00
    bars: Négatifs (0)
    ~ width 0.225
    ~ x 0.125 0.375 0.625 0.875
    ~ y -419 -41 -21 -19
    Négatifs (0) : 419 entre 0,00 et 0,25
    Négatifs (0) : 41 entre 0,25 et 0,50
    Négatifs (0) : 21 entre 0,50 et 0,75
    Négatifs (0) : 19 entre 0,75 et 1,00
    figure: Diagramme de fiabilité
    alt: Fréquence observée selon la probabilité annoncée ; un modèle calibré suit la diagonale. Modèle. Risque moyen annoncé de 40,0 %. Carré. Risque moyen annoncé de 32,4 %. Fréquence réelle : 40,0 %.
    x axis: Probabilité annoncée [0 ; 0,5 ; 1]
    ~ range 0 1
    y axis: Fréquence observée [0 ; 0,5 ; 1]
    ~ range 0 1
    line:
    ~ x 0 1 -
    ~ y 0 1 -
    line:
    ~ x 0.061946267 0.50273332 - 0.50273332 0.9137303 -
    ~ y 0.058064516 0.55128205 - 0.55128205 0.90689655 -
    points: Modèle
    ~ x 0.061946267 0.50273332 0.9137303
    ~ y 0.058064516 0.55128205 0.90689655
    465 cas : 6,2 % annoncés, 5,8 % observés
    78 cas : 50,3 % annoncés, 55,1 % observés
    290 cas : 91,4 % annoncés, 90,7 % observés
    line:
    ~ x 0.033661726 0.50325026 - 0.50325026 0.90116986 -
    ~ y 0.10344828 0.74285714 - 0.74285714 0.94190871 -
    points: Carré
    ~ x 0.033661726 0.50325026 0.90116986
    ~ y 0.10344828 0.74285714 0.94190871
    522 cas : 3,4 % annoncés, 10,3 % observés
    70 cas : 50,3 % annoncés, 74,3 % observés
    241 cas : 90,1 % annoncés, 94,2 % observés
    figure: Toutes les marques
    alt: Une droite dans une bande.
    x axis: Solde [2 ; 4 ; 6 ; 8 ; 10]
    ~ range 1 10
    y axis: Risque [0 % ; 20 % ; 40 % ; 60 % ; 80 % ; 100 %]
    ~ range 0 1
    grid:
    ~ x 1 9
    ~ y 0 1
    0*1 1*1
    area:
    ~ x 1 9 9 1
    ~ y 0.5 1 0.5 0
    line:
    ~ x 1 9
    ~ y 0.25 0.75
    points:
    ~ x 2 3
    ~ y 0.5 0.5
    ici
    là
    rule: Seuil
    ~ y 0.5
- cell: tables.table(
  shows: |-
    Mesures
    Mesure | Valeur
    Rappel | 0,86
    Précision | 0,88
- cell: vue
  shows: |-
    control: Seuil, from 0,50
    control: Prix, from 1
    @ always
    figure: Probabilités annoncées, selon la classe réelle
    @ always
    alt: Deux histogrammes dos à dos. En haut, Positifs (1) : 333 cas, probabilité moyenne 0,81. En bas, Négatifs (0) : 500 cas, probabilité moyenne 0,13.
    @ always
    x axis: Probabilité annoncée [0 ; 0,2 ; 0,4 ; 0,6 ; 0,8 ; 1]
    ~ range 0 1
    @ always
    y axis: Effectif [400 ; 200 ; 0 ; 200]
    ~ range -487.6 368.8
    @ always
    bars: Positifs (1)
    ~ width 0.45
    ~ x 0.25 0.75
    ~ y 47 286
    Positifs (1) : 47 entre 0,00 et 0,50
    Positifs (1) : 286 entre 0,50 et 1,00
    @ always
    bars: Négatifs (0)
    ~ width 0.45
    ~ x 0.25 0.75
    ~ y -460 -40
    Négatifs (0) : 460 entre 0,00 et 0,50
    Négatifs (0) : 40 entre 0,50 et 1,00
    @ Seuil 0,00
    rule: s = 0,00
    ~ x 0
    @ Seuil 0,25
    rule: s = 0,25
    ~ x 0.25
    @ Seuil 0,50
    rule: s = 0,50
    ~ x 0.5
    @ Seuil 0,75
    rule: s = 0,75
    ~ x 0.75
    @ Seuil 1,00
    rule: s = 1,00
    ~ x 1
    @ Seuil 0,00
    Matrice de confusion au seuil de 0
    | Prédiction
    Réalité | Négatif (0) | Positif (1)
    Négatif (0) | VN 0 | FP 500
    Positif (1) | FN 0 | VP 333
    @ Seuil 0,25
    Matrice de confusion au seuil de 0,25
    | Prédiction
    Réalité | Négatif (0) | Positif (1)
    Négatif (0) | VN 419 | FP 81
    Positif (1) | FN 20 | VP 313
    @ Seuil 0,50
    Matrice de confusion au seuil de 0,5
    | Prédiction
    Réalité | Négatif (0) | Positif (1)
    Négatif (0) | VN 460 | FP 40
    Positif (1) | FN 47 | VP 286
    @ Seuil 0,75
    Matrice de confusion au seuil de 0,75
    | Prédiction
    Réalité | Négatif (0) | Positif (1)
    Négatif (0) | VN 481 | FP 19
    Positif (1) | FN 90 | VP 243
    @ Seuil 1,00
    Matrice de confusion au seuil de 1
    | Prédiction
    Réalité | Négatif (0) | Positif (1)
    Négatif (0) | VN 500 | FP 0
    Positif (1) | FN 333 | VP 0
    @ always
    \frac{@}{@}
    @ Seuil 0,00
    333 ; 833
    @ Seuil 0,25
    313 ; 833
    @ Seuil 0,50
    286 ; 833
    @ Seuil 0,75
    243 ; 833
    @ Seuil 1,00
    0 ; 833
    @ Seuil 0,00, Prix 1
    Coût : 500 en tout.
    @ Seuil 0,00, Prix 5
    Coût : 500 en tout.
    @ Seuil 0,25, Prix 1
    Coût : 101 en tout.
    @ Seuil 0,25, Prix 5
    Coût : 181 en tout.
    @ Seuil 0,50, Prix 1
    Coût : 87 en tout.
    @ Seuil 0,50, Prix 5
    Coût : 275 en tout.
    @ Seuil 0,75, Prix 1
    Coût : 109 en tout.
    @ Seuil 0,75, Prix 5
    Coût : 469 en tout.
    @ Seuil 1,00, Prix 1
    Coût : 333 en tout.
    @ Seuil 1,00, Prix 5
    Coût : 1665 en tout.
- cell: exercises.numeric(
  shows: |-
    exercise: nombre
    Précision: 0,88
    wrong: 0,86 -> C'est le rappel.
- cell: exercises.choice(
  shows: |-
    exercise: choix
    right: Le rappel baisse. -> Moins de cas sont signalés.
    wrong: Le rappel monte. -> Aucun cas ne s'ajoute.
- cell: exercises.code(
  shows: |-
    exercise: code
    cote(0.2) -> 0.25
    cote(np.array([0.5, 0.75])) -> [1.0, 3.0]
    wrong: C'est l'inverse.
