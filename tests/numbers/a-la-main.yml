# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: spam = np.array([1, 0, 1, 0])
  shows:
    outputs: []
- cell: presenter("ABCD", courriels, spam, "Les quatre courriels")
  shows:
    tags: hide-code
    html:
      text: |-
        Les quatre courriels
        Courriel | Majuscules | Liens | Réalité
        A | 10 | 8 | Spam
        B | 5 | 4 | Légitime
        C | 20 | 12 | Spam
        D | 2 | 2 | Légitime
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col" class="words">
        <tbody> <tr> <th scope="row"> <td> <td> <td class="words">
        <tr> <th scope="row"> <td> <td> <td class="words"> ×3
- value: 4 * beta[0]:.1f
  shows: 0,6
- value: 6 * beta[1]:.1f
  shows: 1,5
- value: z_exemple:.1f
  shows: −0,9
- value: termes[0, 0]:.1f
  shows: 1,5
- value: termes[0, 1]:.0f
  shows: '2'
- value: scores[0]:.1f
  shows: 0,5
- value: termes[1, 0]:.2f
  shows: 0,75
- value: termes[1, 1]:.0f
  shows: '1'
- value: scores[1]:.2f
  shows: −1,25
- value: termes[2, 0]:.0f
  shows: '3'
- value: termes[2, 1]:.0f
  shows: '3'
- value: scores[2]:.0f
  shows: '3'
- value: termes[3, 0]:.1f
  shows: 0,3
- value: termes[3, 1]:.1f
  shows: 0,5
- value: scores[3]:.1f
  shows: −2,2
- cell: exercises.numeric("scores", *map(question_score, "ABCD", courriels))
  shows:
    tags: hide-code
    exercise:
      name: scores
      kind: numeric
      steps:
      - label: Score de A
        value: 0.5
        written: 0,50
        digits: 2
        percent: false
        wrong:
        - value: 3.5
          written: 3,50
          message: 'Vous avez oublié la constante : retranchez 3.'
        - value: 6.5
          written: 6,50
          message: 'La constante est négative : il faut retrancher 3, et non l''ajouter.'
        - value: 0.7
          written: 0,70
          message: 'Vous avez échangé les coefficients : 0,15 va avec les majuscules, 0,25 avec les liens.'
      - label: Score de B
        value: -1.25
        written: −1,25
        digits: 2
        percent: false
        wrong:
        - value: 1.75
          written: 1,75
          message: 'Vous avez oublié la constante : retranchez 3.'
        - value: 4.75
          written: 4,75
          message: 'La constante est négative : il faut retrancher 3, et non l''ajouter.'
        - value: -1.15
          written: −1,15
          message: 'Vous avez échangé les coefficients : 0,15 va avec les majuscules, 0,25 avec les liens.'
      - label: Score de C
        value: 3.0
        written: 3,00
        digits: 2
        percent: false
        wrong:
        - value: 6.0
          written: 6,00
          message: 'Vous avez oublié la constante : retranchez 3.'
        - value: 9.0
          written: 9,00
          message: 'La constante est négative : il faut retrancher 3, et non l''ajouter.'
        - value: 3.8
          written: 3,80
          message: 'Vous avez échangé les coefficients : 0,15 va avec les majuscules, 0,25 avec les liens.'
      - label: Score de D
        value: -2.2
        written: −2,20
        digits: 2
        percent: false
        wrong:
        - value: 0.8
          written: 0,80
          message: 'Vous avez oublié la constante : retranchez 3.'
        - value: 3.8
          written: 3,80
          message: 'La constante est négative : il faut retrancher 3, et non l''ajouter.'
      markdown: |-
        - Score de A : …
        - Score de B : …
        - Score de C : …
        - Score de D : …

        <details><summary>Réponse</summary>

        - Score de A : 0,50
        - Score de B : −1,25
        - Score de C : 3,00
        - Score de D : −2,20

        </details>
- value: z_exemple:.1f
  shows: −0,9
- value: -z_exemple:.1f
  shows: 0,9
- value: np.exp(-z_exemple):.4f
  shows: 2,4596
- value: models.sigmoid(z_exemple):.3f
  shows: 0,289
- cell: tables.table(
  shows:
    tags: hide-code
    html:
      text: |-
        Quelques exponentielles
        Exposant | exp(a) | exp(−a)
        a = 0,5 | 1,6487 | 0,6065
        a = 0,9 | 2,4596 | 0,4066
        a = 1,2 | 3,3201 | 0,3012
        a = 1,25 | 3,4903 | 0,2865
        a = 1,8 | 6,0496 | 0,1653
        a = 2,2 | 9,0250 | 0,1108
        a = 3 | 20,0855 | 0,0498
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td> ×6
- value: np.exp(-scores[0]):.4f
  shows: 0,6065
- value: probas[0]:.3f
  shows: 0,622
- value: np.exp(-scores[1]):.4f
  shows: 3,4903
- value: probas[1]:.3f
  shows: 0,223
- value: np.exp(-scores[2]):.4f
  shows: 0,0498
- value: probas[2]:.3f
  shows: 0,953
- value: np.exp(-scores[3]):.4f
  shows: 9,0250
- value: probas[3]:.3f
  shows: 0,100
- cell: exercises.numeric("probabilites", *map(question_probabilite, "ABCD", s
  shows:
    tags: hide-code
    exercise:
      name: probabilites
      kind: numeric
      steps:
      - label: Probabilité de A
        value: 0.62245933
        written: 0,622
        digits: 3
        percent: false
        wrong:
        - value: 0.37754067
          written: 0,378
          message: 'C''est la probabilité d''être légitime : vous avez pris $e^{z}$ au lieu de $e^{-z}$.'
        - value: 1.6487213
          written: 1,649
          message: C'est la cote, $e^{z}$. Il manque le 1 au dénominateur.
        - value: 0.97068777
          written: 0,971
          message: Votre score ne tient pas compte de la constante.
      - label: Probabilité de B
        value: 0.22270014
        written: 0,223
        digits: 3
        percent: false
        wrong:
        - value: 0.77729986
          written: 0,777
          message: 'C''est la probabilité d''être légitime : vous avez pris $e^{z}$ au lieu de $e^{-z}$.'
        - value: 0.2865048
          written: 0,287
          message: C'est la cote, $e^{z}$. Il manque le 1 au dénominateur.
        - value: 0.8519528
          written: 0,852
          message: Votre score ne tient pas compte de la constante.
      - label: Probabilité de C
        value: 0.95257413
        written: 0,953
        digits: 3
        percent: false
        wrong:
        - value: 0.047425873
          written: 0,047
          message: 'C''est la probabilité d''être légitime : vous avez pris $e^{z}$ au lieu de $e^{-z}$.'
        - value: 20.085537
          written: 20,086
          message: C'est la cote, $e^{z}$. Il manque le 1 au dénominateur.
        - value: 0.99752738
          written: 0,998
          message: Votre score ne tient pas compte de la constante.
      - label: Probabilité de D
        value: 0.099750489
        written: 0,100
        digits: 3
        percent: false
        wrong:
        - value: 0.90024951
          written: 0,900
          message: 'C''est la probabilité d''être légitime : vous avez pris $e^{z}$ au lieu de $e^{-z}$.'
        - value: 0.11080316
          written: 0,111
          message: C'est la cote, $e^{z}$. Il manque le 1 au dénominateur.
        - value: 0.68997448
          written: 0,690
          message: Votre score ne tient pas compte de la constante.
      markdown: |-
        - Probabilité de A : …
        - Probabilité de B : …
        - Probabilité de C : …
        - Probabilité de D : …

        <details><summary>Réponse</summary>

        - Probabilité de A : 0,622
        - Probabilité de B : 0,223
        - Probabilité de C : 0,953
        - Probabilité de D : 0,100

        </details>
- cell: exercises.choice("decisions", right=bloques, wrong=acceptes, sort=True
  shows:
    tags: hide-code
    exercise:
      name: decisions
      kind: choice
      options:
      - text: Le courriel A.
        reason: Sa probabilité, 0,622, dépasse le seuil.
        correct: true
      - text: Le courriel B.
        reason: Sa probabilité, 0,223, reste sous le seuil.
        correct: false
      - text: Le courriel C.
        reason: Sa probabilité, 0,953, dépasse le seuil.
        correct: true
      - text: Le courriel D.
        reason: Sa probabilité, 0,100, reste sous le seuil.
        correct: false
      markdown: |-
        1. Le courriel A.
        2. Le courriel B.
        3. Le courriel C.
        4. Le courriel D.

        <details><summary>Réponse</summary>

        1. **Vrai.** Sa probabilité, 0,622, dépasse le seuil.
        2. **Faux.** Sa probabilité, 0,223, reste sous le seuil.
        3. **Vrai.** Sa probabilité, 0,953, dépasse le seuil.
        4. **Faux.** Sa probabilité, 0,100, reste sous le seuil.

        </details>
- value: matrice.tn
  shows: '2'
- value: matrice.fp
  shows: '0'
- value: matrice.fn
  shows: '0'
- value: matrice.tp
  shows: '2'
- value: matrice.tp + matrice.tn
  shows: '4'
- value: matrice.n
  shows: '4'
- value: matrice.accuracy:.0%
  shows: 100 %
- value: matrice.tp
  shows: '2'
- value: matrice.tp + matrice.fp
  shows: '2'
- value: matrice.precision:.0%
  shows: 100 %
- value: matrice.tp
  shows: '2'
- value: matrice.tp + matrice.fn
  shows: '2'
- value: matrice.recall:.0%
  shows: 100 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: matrice
      kind: numeric
      steps:
      - label: Vrais positifs
        value: 2.0
        written: '2'
        digits: 0
        percent: false
        wrong:
        - value: 4.0
          written: '4'
          message: Vous comptez toutes les décisions justes. Gardez les seuls spams bloqués.
      - label: Faux positifs
        value: 0.0
        written: '0'
        digits: 0
        percent: false
        wrong:
        - value: 2.0
          written: '2'
          message: Un courriel légitime n'est un faux positif que s'il est bloqué.
      - label: Faux négatifs
        value: 0.0
        written: '0'
        digits: 0
        percent: false
        wrong:
        - value: 2.0
          written: '2'
          message: Un courriel accepté n'est un faux négatif que si c'est un spam.
      - label: Vrais négatifs
        value: 2.0
        written: '2'
        digits: 0
        percent: false
        wrong:
        - value: 4.0
          written: '4'
          message: Vous comptez toutes les décisions justes. Gardez les seuls courriels légitimes acceptés.
      - label: Exactitude
        value: 1.0
        written: 100 %
        digits: 0
        percent: true
        wrong:
        - value: 0.5
          written: 50 %
          message: Les vrais négatifs sont aussi des décisions justes.
      - label: Précision
        value: 1.0
        written: 100 %
        digits: 0
        percent: true
        wrong:
        - value: 0.5
          written: 50 %
          message: Divisez par le nombre de courriels bloqués, et non par le total.
      - label: Rappel
        value: 1.0
        written: 100 %
        digits: 0
        percent: true
        wrong:
        - value: 0.5
          written: 50 %
          message: Divisez par le nombre de spams, et non par le total.
      markdown: |-
        - Vrais positifs : …
        - Faux positifs : …
        - Faux négatifs : …
        - Vrais négatifs : …
        - Exactitude : …
        - Précision : …
        - Rappel : …

        <details><summary>Réponse</summary>

        - Vrais positifs : 2
        - Faux positifs : 0
        - Faux négatifs : 0
        - Vrais négatifs : 2
        - Exactitude : 100 %
        - Précision : 100 %
        - Rappel : 100 %

        </details>
- value: z_liens:.0f
  shows: '0'
- value: p_liens:.1f
  shows: 0,5
- value: z_mots:.1f
  shows: −1,2
- value: np.exp(-z_mots):.4f
  shows: 3,3201
- value: p_mots:.2f
  shows: 0,23
- value: models.logit(0.5):.0f
  shows: '0'
- value: mots_requis:.0f
  shows: '20'
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: interpreter
      kind: numeric
      steps:
      - label: Probabilité avec 12 liens
        value: 0.5
        written: 0,50
        digits: 2
        percent: false
        wrong:
        - value: 0.0
          written: 0,00
          message: C'est le score. Un score nul ne donne pas une probabilité nulle.
        - value: 0.95257413
          written: 0,95
          message: Vous avez oublié la constante, qui reste dans le score.
        - value: 0.23147522
          written: 0,23
          message: Le coefficient des liens est 0,25.
      - label: Probabilité avec 12 mots
        value: 0.23147522
        written: 0,23
        digits: 2
        percent: false
        wrong:
        - value: 0.76852478
          written: 0,77
          message: 'C''est la probabilité d''être légitime : vous avez pris $e^{z}$ au lieu de $e^{-z}$.'
        - value: 0.85814894
          written: 0,86
          message: Vous avez oublié la constante, qui reste dans le score.
        - value: -1.2
          written: −1,20
          message: C'est le score. Il reste à lui appliquer la sigmoïde.
      - label: Score pour une chance sur deux
        value: 0.0
        written: 0,0
        digits: 1
        percent: false
        wrong:
        - value: 0.5
          written: 0,5
          message: C'est la probabilité. On cherche le score qui la donne.
        - value: 3.0
          written: 3,0
          message: C'est ce que doivent apporter les majuscules et les liens. Le score compte aussi la constante.
      - label: Mots nécessaires
        value: 20.0
        written: '20'
        digits: 0
        percent: false
        wrong:
        - value: 12.0
          written: '12'
          message: C'est le nombre de liens. Un mot en majuscules n'apporte que 0,15.
        - value: 21.0
          written: '21'
          message: Il suffit d'atteindre le score, sans le dépasser.
      markdown: |-
        - Probabilité avec 12 liens : …
        - Probabilité avec 12 mots : …
        - Score pour une chance sur deux : …
        - Mots nécessaires : …

        <details><summary>Réponse</summary>

        - Probabilité avec 12 liens : 0,50
        - Probabilité avec 12 mots : 0,23
        - Score pour une chance sur deux : 0,0
        - Mots nécessaires : 20

        </details>
- value: np.exp(beta[1]):.2f
  shows: 1,28
- value: np.exp(beta[0]):.2f
  shows: 1,16
- cell: filtre
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: mots
        kind: slider
        label: Mots en majuscules
        texts:
        - '0'
        - '2'
        - '4'
        - '6'
        - '8'
        - '10'
        - '12'
        - '14'
        - '16'
        - '18'
        - '20'
        - '22'
        - '24'
        start: 2
        values: |-
          ~ 0 2 4 6 8 10 12 14
          ~ 16 18 20 22 24
      - name: liens
        kind: slider
        label: Liens
        texts: ['0', '2', '4', '6', '8', '10', '12', '14']
        start: 3
        values: ~ 0 2 4 6 8 10 12 14
      views:
      - - chart:
            caption: Les trois termes et leur somme
            alt:
              '@ Mots en majuscules 0, Liens 0': 'Majuscules : 0,00 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −3,00.'
              '@ Mots en majuscules 0, Liens 2': 'Majuscules : 0,00 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −2,50.'
              '@ Mots en majuscules 0, Liens 4': 'Majuscules : 0,00 ; Liens : 1,00 ; Constante : −3,00 ; Score z : −2,00.'
              '@ Mots en majuscules 0, Liens 6': 'Majuscules : 0,00 ; Liens : 1,50 ; Constante : −3,00 ; Score z : −1,50.'
              '@ Mots en majuscules 0, Liens 8': 'Majuscules : 0,00 ; Liens : 2,00 ; Constante : −3,00 ; Score z : −1,00.'
              '@ Mots en majuscules 0, Liens 10': 'Majuscules : 0,00 ; Liens : 2,50 ; Constante : −3,00 ; Score z : −0,50.'
              '@ Mots en majuscules 0, Liens 12': 'Majuscules : 0,00 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 0,00.'
              '@ Mots en majuscules 0, Liens 14': 'Majuscules : 0,00 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 0,50.'
              '@ Mots en majuscules 2, Liens 0': 'Majuscules : 0,30 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −2,70.'
              '@ Mots en majuscules 2, Liens 2': 'Majuscules : 0,30 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −2,20.'
              '@ Mots en majuscules 2, Liens 4': 'Majuscules : 0,30 ; Liens : 1,00 ; Constante : −3,00 ; Score z : −1,70.'
              '@ Mots en majuscules 2, Liens 6': 'Majuscules : 0,30 ; Liens : 1,50 ; Constante : −3,00 ; Score z : −1,20.'
              '@ Mots en majuscules 2, Liens 8': 'Majuscules : 0,30 ; Liens : 2,00 ; Constante : −3,00 ; Score z : −0,70.'
              '@ Mots en majuscules 2, Liens 10': 'Majuscules : 0,30 ; Liens : 2,50 ; Constante : −3,00 ; Score z : −0,20.'
              '@ Mots en majuscules 2, Liens 12': 'Majuscules : 0,30 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 0,30.'
              '@ Mots en majuscules 2, Liens 14': 'Majuscules : 0,30 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 0,80.'
              '@ Mots en majuscules 4, Liens 0': 'Majuscules : 0,60 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −2,40.'
              '@ Mots en majuscules 4, Liens 2': 'Majuscules : 0,60 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −1,90.'
              '@ Mots en majuscules 4, Liens 4': 'Majuscules : 0,60 ; Liens : 1,00 ; Constante : −3,00 ; Score z : −1,40.'
              '@ Mots en majuscules 4, Liens 6': 'Majuscules : 0,60 ; Liens : 1,50 ; Constante : −3,00 ; Score z : −0,90.'
              '@ Mots en majuscules 4, Liens 8': 'Majuscules : 0,60 ; Liens : 2,00 ; Constante : −3,00 ; Score z : −0,40.'
              '@ Mots en majuscules 4, Liens 10': 'Majuscules : 0,60 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 0,10.'
              '@ Mots en majuscules 4, Liens 12': 'Majuscules : 0,60 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 0,60.'
              '@ Mots en majuscules 4, Liens 14': 'Majuscules : 0,60 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 1,10.'
              '@ Mots en majuscules 6, Liens 0': 'Majuscules : 0,90 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −2,10.'
              '@ Mots en majuscules 6, Liens 2': 'Majuscules : 0,90 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −1,60.'
              '@ Mots en majuscules 6, Liens 4': 'Majuscules : 0,90 ; Liens : 1,00 ; Constante : −3,00 ; Score z : −1,10.'
              '@ Mots en majuscules 6, Liens 6': 'Majuscules : 0,90 ; Liens : 1,50 ; Constante : −3,00 ; Score z : −0,60.'
              '@ Mots en majuscules 6, Liens 8': 'Majuscules : 0,90 ; Liens : 2,00 ; Constante : −3,00 ; Score z : −0,10.'
              '@ Mots en majuscules 6, Liens 10': 'Majuscules : 0,90 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 0,40.'
              '@ Mots en majuscules 6, Liens 12': 'Majuscules : 0,90 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 0,90.'
              '@ Mots en majuscules 6, Liens 14': 'Majuscules : 0,90 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 1,40.'
              '@ Mots en majuscules 8, Liens 0': 'Majuscules : 1,20 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −1,80.'
              '@ Mots en majuscules 8, Liens 2': 'Majuscules : 1,20 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −1,30.'
              '@ Mots en majuscules 8, Liens 4': 'Majuscules : 1,20 ; Liens : 1,00 ; Constante : −3,00 ; Score z : −0,80.'
              '@ Mots en majuscules 8, Liens 6': 'Majuscules : 1,20 ; Liens : 1,50 ; Constante : −3,00 ; Score z : −0,30.'
              '@ Mots en majuscules 8, Liens 8': 'Majuscules : 1,20 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 0,20.'
              '@ Mots en majuscules 8, Liens 10': 'Majuscules : 1,20 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 0,70.'
              '@ Mots en majuscules 8, Liens 12': 'Majuscules : 1,20 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 1,20.'
              '@ Mots en majuscules 8, Liens 14': 'Majuscules : 1,20 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 1,70.'
              '@ Mots en majuscules 10, Liens 0': 'Majuscules : 1,50 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −1,50.'
              '@ Mots en majuscules 10, Liens 2': 'Majuscules : 1,50 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −1,00.'
              '@ Mots en majuscules 10, Liens 4': 'Majuscules : 1,50 ; Liens : 1,00 ; Constante : −3,00 ; Score z : −0,50.'
              '@ Mots en majuscules 10, Liens 6': 'Majuscules : 1,50 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 0,00.'
              '@ Mots en majuscules 10, Liens 8': 'Majuscules : 1,50 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 0,50.'
              '@ Mots en majuscules 10, Liens 10': 'Majuscules : 1,50 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 1,00.'
              '@ Mots en majuscules 10, Liens 12': 'Majuscules : 1,50 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 1,50.'
              '@ Mots en majuscules 10, Liens 14': 'Majuscules : 1,50 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 2,00.'
              '@ Mots en majuscules 12, Liens 0': 'Majuscules : 1,80 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −1,20.'
              '@ Mots en majuscules 12, Liens 2': 'Majuscules : 1,80 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −0,70.'
              '@ Mots en majuscules 12, Liens 4': 'Majuscules : 1,80 ; Liens : 1,00 ; Constante : −3,00 ; Score z : −0,20.'
              '@ Mots en majuscules 12, Liens 6': 'Majuscules : 1,80 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 0,30.'
              '@ Mots en majuscules 12, Liens 8': 'Majuscules : 1,80 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 0,80.'
              '@ Mots en majuscules 12, Liens 10': 'Majuscules : 1,80 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 1,30.'
              '@ Mots en majuscules 12, Liens 12': 'Majuscules : 1,80 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 1,80.'
              '@ Mots en majuscules 12, Liens 14': 'Majuscules : 1,80 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 2,30.'
              '@ Mots en majuscules 14, Liens 0': 'Majuscules : 2,10 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −0,90.'
              '@ Mots en majuscules 14, Liens 2': 'Majuscules : 2,10 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −0,40.'
              '@ Mots en majuscules 14, Liens 4': 'Majuscules : 2,10 ; Liens : 1,00 ; Constante : −3,00 ; Score z : 0,10.'
              '@ Mots en majuscules 14, Liens 6': 'Majuscules : 2,10 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 0,60.'
              '@ Mots en majuscules 14, Liens 8': 'Majuscules : 2,10 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 1,10.'
              '@ Mots en majuscules 14, Liens 10': 'Majuscules : 2,10 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 1,60.'
              '@ Mots en majuscules 14, Liens 12': 'Majuscules : 2,10 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 2,10.'
              '@ Mots en majuscules 14, Liens 14': 'Majuscules : 2,10 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 2,60.'
              '@ Mots en majuscules 16, Liens 0': 'Majuscules : 2,40 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −0,60.'
              '@ Mots en majuscules 16, Liens 2': 'Majuscules : 2,40 ; Liens : 0,50 ; Constante : −3,00 ; Score z : −0,10.'
              '@ Mots en majuscules 16, Liens 4': 'Majuscules : 2,40 ; Liens : 1,00 ; Constante : −3,00 ; Score z : 0,40.'
              '@ Mots en majuscules 16, Liens 6': 'Majuscules : 2,40 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 0,90.'
              '@ Mots en majuscules 16, Liens 8': 'Majuscules : 2,40 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 1,40.'
              '@ Mots en majuscules 16, Liens 10': 'Majuscules : 2,40 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 1,90.'
              '@ Mots en majuscules 16, Liens 12': 'Majuscules : 2,40 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 2,40.'
              '@ Mots en majuscules 16, Liens 14': 'Majuscules : 2,40 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 2,90.'
              '@ Mots en majuscules 18, Liens 0': 'Majuscules : 2,70 ; Liens : 0,00 ; Constante : −3,00 ; Score z : −0,30.'
              '@ Mots en majuscules 18, Liens 2': 'Majuscules : 2,70 ; Liens : 0,50 ; Constante : −3,00 ; Score z : 0,20.'
              '@ Mots en majuscules 18, Liens 4': 'Majuscules : 2,70 ; Liens : 1,00 ; Constante : −3,00 ; Score z : 0,70.'
              '@ Mots en majuscules 18, Liens 6': 'Majuscules : 2,70 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 1,20.'
              '@ Mots en majuscules 18, Liens 8': 'Majuscules : 2,70 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 1,70.'
              '@ Mots en majuscules 18, Liens 10': 'Majuscules : 2,70 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 2,20.'
              '@ Mots en majuscules 18, Liens 12': 'Majuscules : 2,70 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 2,70.'
              '@ Mots en majuscules 18, Liens 14': 'Majuscules : 2,70 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 3,20.'
              '@ Mots en majuscules 20, Liens 0': 'Majuscules : 3,00 ; Liens : 0,00 ; Constante : −3,00 ; Score z : 0,00.'
              '@ Mots en majuscules 20, Liens 2': 'Majuscules : 3,00 ; Liens : 0,50 ; Constante : −3,00 ; Score z : 0,50.'
              '@ Mots en majuscules 20, Liens 4': 'Majuscules : 3,00 ; Liens : 1,00 ; Constante : −3,00 ; Score z : 1,00.'
              '@ Mots en majuscules 20, Liens 6': 'Majuscules : 3,00 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 1,50.'
              '@ Mots en majuscules 20, Liens 8': 'Majuscules : 3,00 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 2,00.'
              '@ Mots en majuscules 20, Liens 10': 'Majuscules : 3,00 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 2,50.'
              '@ Mots en majuscules 20, Liens 12': 'Majuscules : 3,00 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 3,00.'
              '@ Mots en majuscules 20, Liens 14': 'Majuscules : 3,00 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 3,50.'
              '@ Mots en majuscules 22, Liens 0': 'Majuscules : 3,30 ; Liens : 0,00 ; Constante : −3,00 ; Score z : 0,30.'
              '@ Mots en majuscules 22, Liens 2': 'Majuscules : 3,30 ; Liens : 0,50 ; Constante : −3,00 ; Score z : 0,80.'
              '@ Mots en majuscules 22, Liens 4': 'Majuscules : 3,30 ; Liens : 1,00 ; Constante : −3,00 ; Score z : 1,30.'
              '@ Mots en majuscules 22, Liens 6': 'Majuscules : 3,30 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 1,80.'
              '@ Mots en majuscules 22, Liens 8': 'Majuscules : 3,30 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 2,30.'
              '@ Mots en majuscules 22, Liens 10': 'Majuscules : 3,30 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 2,80.'
              '@ Mots en majuscules 22, Liens 12': 'Majuscules : 3,30 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 3,30.'
              '@ Mots en majuscules 22, Liens 14': 'Majuscules : 3,30 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 3,80.'
              '@ Mots en majuscules 24, Liens 0': 'Majuscules : 3,60 ; Liens : 0,00 ; Constante : −3,00 ; Score z : 0,60.'
              '@ Mots en majuscules 24, Liens 2': 'Majuscules : 3,60 ; Liens : 0,50 ; Constante : −3,00 ; Score z : 1,10.'
              '@ Mots en majuscules 24, Liens 4': 'Majuscules : 3,60 ; Liens : 1,00 ; Constante : −3,00 ; Score z : 1,60.'
              '@ Mots en majuscules 24, Liens 6': 'Majuscules : 3,60 ; Liens : 1,50 ; Constante : −3,00 ; Score z : 2,10.'
              '@ Mots en majuscules 24, Liens 8': 'Majuscules : 3,60 ; Liens : 2,00 ; Constante : −3,00 ; Score z : 2,60.'
              '@ Mots en majuscules 24, Liens 10': 'Majuscules : 3,60 ; Liens : 2,50 ; Constante : −3,00 ; Score z : 3,10.'
              '@ Mots en majuscules 24, Liens 12': 'Majuscules : 3,60 ; Liens : 3,00 ; Constante : −3,00 ; Score z : 3,60.'
              '@ Mots en majuscules 24, Liens 14': 'Majuscules : 3,60 ; Liens : 3,50 ; Constante : −3,00 ; Score z : 4,10.'
            ratio: 1.7
            x:
              label: Contribution au score
              min: -3.5
              max: 4.5
              ticks: [[-2.0, −2], [0.0, '0'], [2.0, '2'], [4.0, '4']]
              percent: false
              log: false
              categorical: false
            y:
              min: -0.5
              max: 3.5
              ticks:
              - [0.0, Majuscules]
              - [1.0, Liens]
              - [2.0, Constante]
              - [3.0, Score z]
              percent: false
              log: false
              categorical: true
            marks:
            - type: bars
              colour: ['#009e73', '#2fbf94']
              x:
                '@ Mots en majuscules 0': ~ 0
                '@ Mots en majuscules 2': ~ 0.3
                '@ Mots en majuscules 4': ~ 0.6
                '@ Mots en majuscules 6': ~ 0.9
                '@ Mots en majuscules 8': ~ 1.2
                '@ Mots en majuscules 10': ~ 1.5
                '@ Mots en majuscules 12': ~ 1.8
                '@ Mots en majuscules 14': ~ 2.1
                '@ Mots en majuscules 16': ~ 2.4
                '@ Mots en majuscules 18': ~ 2.7
                '@ Mots en majuscules 20': ~ 3
                '@ Mots en majuscules 22': ~ 3.3
                '@ Mots en majuscules 24': ~ 3.6
              y: ~ 0
              width: 0.62
              horizontal: true
              opacity: 0.85
            - type: bars
              colour: ['#7b2d6b', '#f0c6e4']
              x:
                '@ Liens 0': ~ 0
                '@ Liens 2': ~ 0.5
                '@ Liens 4': ~ 1
                '@ Liens 6': ~ 1.5
                '@ Liens 8': ~ 2
                '@ Liens 10': ~ 2.5
                '@ Liens 12': ~ 3
                '@ Liens 14': ~ 3.5
              y: ~ 1
              width: 0.62
              horizontal: true
              opacity: 0.85
            - type: bars
              colour: ['#0072b2', '#56b4e9']
              x: ~ -3
              y: ~ 2
              width: 0.62
              horizontal: true
              opacity: 0.85
            - type: bars
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Mots en majuscules 0, Liens 0': ~ -3
                '@ Mots en majuscules 0, Liens 2': ~ -2.5
                '@ Mots en majuscules 0, Liens 4': ~ -2
                '@ Mots en majuscules 0, Liens 6': ~ -1.5
                '@ Mots en majuscules 0, Liens 8': ~ -1
                '@ Mots en majuscules 0, Liens 10': ~ -0.5
                '@ Mots en majuscules 0, Liens 12': ~ 0
                '@ Mots en majuscules 0, Liens 14': ~ 0.5
                '@ Mots en majuscules 2, Liens 0': ~ -2.7
                '@ Mots en majuscules 2, Liens 2': ~ -2.2
                '@ Mots en majuscules 2, Liens 4': ~ -1.7
                '@ Mots en majuscules 2, Liens 6': ~ -1.2
                '@ Mots en majuscules 2, Liens 8': ~ -0.7
                '@ Mots en majuscules 2, Liens 10': ~ -0.2
                '@ Mots en majuscules 2, Liens 12': ~ 0.3
                '@ Mots en majuscules 2, Liens 14': ~ 0.8
                '@ Mots en majuscules 4, Liens 0': ~ -2.4
                '@ Mots en majuscules 4, Liens 2': ~ -1.9
                '@ Mots en majuscules 4, Liens 4': ~ -1.4
                '@ Mots en majuscules 4, Liens 6': ~ -0.9
                '@ Mots en majuscules 4, Liens 8': ~ -0.4
                '@ Mots en majuscules 4, Liens 10': ~ 0.1
                '@ Mots en majuscules 4, Liens 12': ~ 0.6
                '@ Mots en majuscules 4, Liens 14': ~ 1.1
                '@ Mots en majuscules 6, Liens 0': ~ -2.1
                '@ Mots en majuscules 6, Liens 2': ~ -1.6
                '@ Mots en majuscules 6, Liens 4': ~ -1.1
                '@ Mots en majuscules 6, Liens 6': ~ -0.6
                '@ Mots en majuscules 6, Liens 8': ~ -0.1
                '@ Mots en majuscules 6, Liens 10': ~ 0.4
                '@ Mots en majuscules 6, Liens 12': ~ 0.9
                '@ Mots en majuscules 6, Liens 14': ~ 1.4
                '@ Mots en majuscules 8, Liens 0': ~ -1.8
                '@ Mots en majuscules 8, Liens 2': ~ -1.3
                '@ Mots en majuscules 8, Liens 4': ~ -0.8
                '@ Mots en majuscules 8, Liens 6': ~ -0.3
                '@ Mots en majuscules 8, Liens 8': ~ 0.2
                '@ Mots en majuscules 8, Liens 10': ~ 0.7
                '@ Mots en majuscules 8, Liens 12': ~ 1.2
                '@ Mots en majuscules 8, Liens 14': ~ 1.7
                '@ Mots en majuscules 10, Liens 0': ~ -1.5
                '@ Mots en majuscules 10, Liens 2': ~ -1
                '@ Mots en majuscules 10, Liens 4': ~ -0.5
                '@ Mots en majuscules 10, Liens 6': ~ 0
                '@ Mots en majuscules 10, Liens 8': ~ 0.5
                '@ Mots en majuscules 10, Liens 10': ~ 1
                '@ Mots en majuscules 10, Liens 12': ~ 1.5
                '@ Mots en majuscules 10, Liens 14': ~ 2
                '@ Mots en majuscules 12, Liens 0': ~ -1.2
                '@ Mots en majuscules 12, Liens 2': ~ -0.7
                '@ Mots en majuscules 12, Liens 4': ~ -0.2
                '@ Mots en majuscules 12, Liens 6': ~ 0.3
                '@ Mots en majuscules 12, Liens 8': ~ 0.8
                '@ Mots en majuscules 12, Liens 10': ~ 1.3
                '@ Mots en majuscules 12, Liens 12': ~ 1.8
                '@ Mots en majuscules 12, Liens 14': ~ 2.3
                '@ Mots en majuscules 14, Liens 0': ~ -0.9
                '@ Mots en majuscules 14, Liens 2': ~ -0.4
                '@ Mots en majuscules 14, Liens 4': ~ 0.1
                '@ Mots en majuscules 14, Liens 6': ~ 0.6
                '@ Mots en majuscules 14, Liens 8': ~ 1.1
                '@ Mots en majuscules 14, Liens 10': ~ 1.6
                '@ Mots en majuscules 14, Liens 12': ~ 2.1
                '@ Mots en majuscules 14, Liens 14': ~ 2.6
                '@ Mots en majuscules 16, Liens 0': ~ -0.6
                '@ Mots en majuscules 16, Liens 2': ~ -0.1
                '@ Mots en majuscules 16, Liens 4': ~ 0.4
                '@ Mots en majuscules 16, Liens 6': ~ 0.9
                '@ Mots en majuscules 16, Liens 8': ~ 1.4
                '@ Mots en majuscules 16, Liens 10': ~ 1.9
                '@ Mots en majuscules 16, Liens 12': ~ 2.4
                '@ Mots en majuscules 16, Liens 14': ~ 2.9
                '@ Mots en majuscules 18, Liens 0': ~ -0.3
                '@ Mots en majuscules 18, Liens 2': ~ 0.2
                '@ Mots en majuscules 18, Liens 4': ~ 0.7
                '@ Mots en majuscules 18, Liens 6': ~ 1.2
                '@ Mots en majuscules 18, Liens 8': ~ 1.7
                '@ Mots en majuscules 18, Liens 10': ~ 2.2
                '@ Mots en majuscules 18, Liens 12': ~ 2.7
                '@ Mots en majuscules 18, Liens 14': ~ 3.2
                '@ Mots en majuscules 20, Liens 0': ~ 0
                '@ Mots en majuscules 20, Liens 2': ~ 0.5
                '@ Mots en majuscules 20, Liens 4': ~ 1
                '@ Mots en majuscules 20, Liens 6': ~ 1.5
                '@ Mots en majuscules 20, Liens 8': ~ 2
                '@ Mots en majuscules 20, Liens 10': ~ 2.5
                '@ Mots en majuscules 20, Liens 12': ~ 3
                '@ Mots en majuscules 20, Liens 14': ~ 3.5
                '@ Mots en majuscules 22, Liens 0': ~ 0.3
                '@ Mots en majuscules 22, Liens 2': ~ 0.8
                '@ Mots en majuscules 22, Liens 4': ~ 1.3
                '@ Mots en majuscules 22, Liens 6': ~ 1.8
                '@ Mots en majuscules 22, Liens 8': ~ 2.3
                '@ Mots en majuscules 22, Liens 10': ~ 2.8
                '@ Mots en majuscules 22, Liens 12': ~ 3.3
                '@ Mots en majuscules 22, Liens 14': ~ 3.8
                '@ Mots en majuscules 24, Liens 0': ~ 0.6
                '@ Mots en majuscules 24, Liens 2': ~ 1.1
                '@ Mots en majuscules 24, Liens 4': ~ 1.6
                '@ Mots en majuscules 24, Liens 6': ~ 2.1
                '@ Mots en majuscules 24, Liens 8': ~ 2.6
                '@ Mots en majuscules 24, Liens 10': ~ 3.1
                '@ Mots en majuscules 24, Liens 12': ~ 3.6
                '@ Mots en majuscules 24, Liens 14': ~ 4.1
              y: ~ 3
              width: 0.62
              horizontal: true
              opacity: 0.85
            - type: rule
              colour: ['#858b94', '#8b919c']
              x: ~ 0
              dashed: false
      - - chart:
            caption: Du score à la probabilité
            alt: Le courriel est un point de la sigmoïde, qui franchit le seuil quand le score est nul.
            ratio: 2.4
            x:
              label: Score z
              min: -5.0
              max: 5.0
              ticks: [[-4.0, −4], [-2.0, −2], [0.0, '0'], [2.0, '2'], [4.0, '4']]
              percent: false
              log: false
              categorical: false
            y:
              label: Probabilité de spam
              min: 0.0
              max: 1.0
              ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: line
              colour: ['#858b94', '#8b919c']
              x: |-
                ~ -5 -4.8 -4.6 -4.4 -4.2 -4 -3.8 -3.6
                ~ -3.4 -3.2 -3 -2.8 -2.6 -2.4 -2.2 -2
                ~ -1.8 -1.6 -1.4 -1.2 -1 -0.8 -0.6 -0.4
                ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
                ~ 1.4 1.6 1.8 2 2.2 2.4 2.6 2.8
                ~ 3 3.2 3.4 3.6 3.8 4 4.2 4.4
                ~ 4.6 4.8 5
              y: |-
                ~ 0.0066928509 0.0081625712 0.0099518019 0.012128435 0.014774032 0.01798621 0.021881271 0.026596994
                ~ 0.032295465 0.039165723 0.047425873 0.057324176 0.06913842 0.083172696 0.099750489 0.11920292
                ~ 0.14185106 0.16798161 0.19781611 0.23147522 0.26894142 0.31002552 0.35434369 0.40131234
                ~ 0.450166 0.5 0.549834 0.59868766 0.64565631 0.68997448 0.73105858 0.76852478
                ~ 0.80218389 0.83201839 0.85814894 0.88079708 0.90024951 0.9168273 0.93086158 0.94267582
                ~ 0.95257413 0.96083428 0.96770454 0.97340301 0.97811873 0.98201379 0.98522597 0.98787157
                ~ 0.9900482 0.99183743 0.99330715
              dashed: false
              width: 2.5
              silent: false
            - type: rule
              colour: ['#858b94', '#8b919c']
              y: ~ 0.5
              text: Seuil
              dashed: true
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Mots en majuscules 0, Liens 0': ~ -3
                '@ Mots en majuscules 0, Liens 2': ~ -2.5
                '@ Mots en majuscules 0, Liens 4': ~ -2
                '@ Mots en majuscules 0, Liens 6': ~ -1.5
                '@ Mots en majuscules 0, Liens 8': ~ -1
                '@ Mots en majuscules 0, Liens 10': ~ -0.5
                '@ Mots en majuscules 0, Liens 12': ~ 0
                '@ Mots en majuscules 0, Liens 14': ~ 0.5
                '@ Mots en majuscules 2, Liens 0': ~ -2.7
                '@ Mots en majuscules 2, Liens 2': ~ -2.2
                '@ Mots en majuscules 2, Liens 4': ~ -1.7
                '@ Mots en majuscules 2, Liens 6': ~ -1.2
                '@ Mots en majuscules 2, Liens 8': ~ -0.7
                '@ Mots en majuscules 2, Liens 10': ~ -0.2
                '@ Mots en majuscules 2, Liens 12': ~ 0.3
                '@ Mots en majuscules 2, Liens 14': ~ 0.8
                '@ Mots en majuscules 4, Liens 0': ~ -2.4
                '@ Mots en majuscules 4, Liens 2': ~ -1.9
                '@ Mots en majuscules 4, Liens 4': ~ -1.4
                '@ Mots en majuscules 4, Liens 6': ~ -0.9
                '@ Mots en majuscules 4, Liens 8': ~ -0.4
                '@ Mots en majuscules 4, Liens 10': ~ 0.1
                '@ Mots en majuscules 4, Liens 12': ~ 0.6
                '@ Mots en majuscules 4, Liens 14': ~ 1.1
                '@ Mots en majuscules 6, Liens 0': ~ -2.1
                '@ Mots en majuscules 6, Liens 2': ~ -1.6
                '@ Mots en majuscules 6, Liens 4': ~ -1.1
                '@ Mots en majuscules 6, Liens 6': ~ -0.6
                '@ Mots en majuscules 6, Liens 8': ~ -0.1
                '@ Mots en majuscules 6, Liens 10': ~ 0.4
                '@ Mots en majuscules 6, Liens 12': ~ 0.9
                '@ Mots en majuscules 6, Liens 14': ~ 1.4
                '@ Mots en majuscules 8, Liens 0': ~ -1.8
                '@ Mots en majuscules 8, Liens 2': ~ -1.3
                '@ Mots en majuscules 8, Liens 4': ~ -0.8
                '@ Mots en majuscules 8, Liens 6': ~ -0.3
                '@ Mots en majuscules 8, Liens 8': ~ 0.2
                '@ Mots en majuscules 8, Liens 10': ~ 0.7
                '@ Mots en majuscules 8, Liens 12': ~ 1.2
                '@ Mots en majuscules 8, Liens 14': ~ 1.7
                '@ Mots en majuscules 10, Liens 0': ~ -1.5
                '@ Mots en majuscules 10, Liens 2': ~ -1
                '@ Mots en majuscules 10, Liens 4': ~ -0.5
                '@ Mots en majuscules 10, Liens 6': ~ 0
                '@ Mots en majuscules 10, Liens 8': ~ 0.5
                '@ Mots en majuscules 10, Liens 10': ~ 1
                '@ Mots en majuscules 10, Liens 12': ~ 1.5
                '@ Mots en majuscules 10, Liens 14': ~ 2
                '@ Mots en majuscules 12, Liens 0': ~ -1.2
                '@ Mots en majuscules 12, Liens 2': ~ -0.7
                '@ Mots en majuscules 12, Liens 4': ~ -0.2
                '@ Mots en majuscules 12, Liens 6': ~ 0.3
                '@ Mots en majuscules 12, Liens 8': ~ 0.8
                '@ Mots en majuscules 12, Liens 10': ~ 1.3
                '@ Mots en majuscules 12, Liens 12': ~ 1.8
                '@ Mots en majuscules 12, Liens 14': ~ 2.3
                '@ Mots en majuscules 14, Liens 0': ~ -0.9
                '@ Mots en majuscules 14, Liens 2': ~ -0.4
                '@ Mots en majuscules 14, Liens 4': ~ 0.1
                '@ Mots en majuscules 14, Liens 6': ~ 0.6
                '@ Mots en majuscules 14, Liens 8': ~ 1.1
                '@ Mots en majuscules 14, Liens 10': ~ 1.6
                '@ Mots en majuscules 14, Liens 12': ~ 2.1
                '@ Mots en majuscules 14, Liens 14': ~ 2.6
                '@ Mots en majuscules 16, Liens 0': ~ -0.6
                '@ Mots en majuscules 16, Liens 2': ~ -0.1
                '@ Mots en majuscules 16, Liens 4': ~ 0.4
                '@ Mots en majuscules 16, Liens 6': ~ 0.9
                '@ Mots en majuscules 16, Liens 8': ~ 1.4
                '@ Mots en majuscules 16, Liens 10': ~ 1.9
                '@ Mots en majuscules 16, Liens 12': ~ 2.4
                '@ Mots en majuscules 16, Liens 14': ~ 2.9
                '@ Mots en majuscules 18, Liens 0': ~ -0.3
                '@ Mots en majuscules 18, Liens 2': ~ 0.2
                '@ Mots en majuscules 18, Liens 4': ~ 0.7
                '@ Mots en majuscules 18, Liens 6': ~ 1.2
                '@ Mots en majuscules 18, Liens 8': ~ 1.7
                '@ Mots en majuscules 18, Liens 10': ~ 2.2
                '@ Mots en majuscules 18, Liens 12': ~ 2.7
                '@ Mots en majuscules 18, Liens 14': ~ 3.2
                '@ Mots en majuscules 20, Liens 0': ~ 0
                '@ Mots en majuscules 20, Liens 2': ~ 0.5
                '@ Mots en majuscules 20, Liens 4': ~ 1
                '@ Mots en majuscules 20, Liens 6': ~ 1.5
                '@ Mots en majuscules 20, Liens 8': ~ 2
                '@ Mots en majuscules 20, Liens 10': ~ 2.5
                '@ Mots en majuscules 20, Liens 12': ~ 3
                '@ Mots en majuscules 20, Liens 14': ~ 3.5
                '@ Mots en majuscules 22, Liens 0': ~ 0.3
                '@ Mots en majuscules 22, Liens 2': ~ 0.8
                '@ Mots en majuscules 22, Liens 4': ~ 1.3
                '@ Mots en majuscules 22, Liens 6': ~ 1.8
                '@ Mots en majuscules 22, Liens 8': ~ 2.3
                '@ Mots en majuscules 22, Liens 10': ~ 2.8
                '@ Mots en majuscules 22, Liens 12': ~ 3.3
                '@ Mots en majuscules 22, Liens 14': ~ 3.8
                '@ Mots en majuscules 24, Liens 0': ~ 0.6
                '@ Mots en majuscules 24, Liens 2': ~ 1.1
                '@ Mots en majuscules 24, Liens 4': ~ 1.6
                '@ Mots en majuscules 24, Liens 6': ~ 2.1
                '@ Mots en majuscules 24, Liens 8': ~ 2.6
                '@ Mots en majuscules 24, Liens 10': ~ 3.1
                '@ Mots en majuscules 24, Liens 12': ~ 3.6
                '@ Mots en majuscules 24, Liens 14': ~ 4.1
              y:
                '@ Mots en majuscules 0, Liens 0': ~ 0.047425873
                '@ Mots en majuscules 0, Liens 2': ~ 0.07585818
                '@ Mots en majuscules 0, Liens 4': ~ 0.11920292
                '@ Mots en majuscules 0, Liens 6': ~ 0.18242552
                '@ Mots en majuscules 0, Liens 8': ~ 0.26894142
                '@ Mots en majuscules 0, Liens 10': ~ 0.37754067
                '@ Mots en majuscules 0, Liens 12': ~ 0.5
                '@ Mots en majuscules 0, Liens 14': ~ 0.62245933
                '@ Mots en majuscules 2, Liens 0': ~ 0.062973356
                '@ Mots en majuscules 2, Liens 2': ~ 0.099750489
                '@ Mots en majuscules 2, Liens 4': ~ 0.15446527
                '@ Mots en majuscules 2, Liens 6': ~ 0.23147522
                '@ Mots en majuscules 2, Liens 8': ~ 0.33181223
                '@ Mots en majuscules 2, Liens 10': ~ 0.450166
                '@ Mots en majuscules 2, Liens 12': ~ 0.57444252
                '@ Mots en majuscules 2, Liens 14': ~ 0.68997448
                '@ Mots en majuscules 4, Liens 0': ~ 0.083172696
                '@ Mots en majuscules 4, Liens 2': ~ 0.13010847
                '@ Mots en majuscules 4, Liens 4': ~ 0.19781611
                '@ Mots en majuscules 4, Liens 6': ~ 0.2890505
                '@ Mots en majuscules 4, Liens 8': ~ 0.40131234
                '@ Mots en majuscules 4, Liens 10': ~ 0.52497919
                '@ Mots en majuscules 4, Liens 12': ~ 0.64565631
                '@ Mots en majuscules 4, Liens 14': ~ 0.75026011
                '@ Mots en majuscules 6, Liens 0': ~ 0.10909682
                '@ Mots en majuscules 6, Liens 2': ~ 0.16798161
                '@ Mots en majuscules 6, Liens 4': ~ 0.24973989
                '@ Mots en majuscules 6, Liens 6': ~ 0.35434369
                '@ Mots en majuscules 6, Liens 8': ~ 0.47502081
                '@ Mots en majuscules 6, Liens 10': ~ 0.59868766
                '@ Mots en majuscules 6, Liens 12': ~ 0.7109495
                '@ Mots en majuscules 6, Liens 14': ~ 0.80218389
                '@ Mots en majuscules 8, Liens 0': ~ 0.14185106
                '@ Mots en majuscules 8, Liens 2': ~ 0.21416502
                '@ Mots en majuscules 8, Liens 4': ~ 0.31002552
                '@ Mots en majuscules 8, Liens 6': ~ 0.42555748
                '@ Mots en majuscules 8, Liens 8': ~ 0.549834
                '@ Mots en majuscules 8, Liens 10': ~ 0.66818777
                '@ Mots en majuscules 8, Liens 12': ~ 0.76852478
                '@ Mots en majuscules 8, Liens 14': ~ 0.84553473
                '@ Mots en majuscules 10, Liens 0': ~ 0.18242552
                '@ Mots en majuscules 10, Liens 2': ~ 0.26894142
                '@ Mots en majuscules 10, Liens 4': ~ 0.37754067
                '@ Mots en majuscules 10, Liens 6': ~ 0.5
                '@ Mots en majuscules 10, Liens 8': ~ 0.62245933
                '@ Mots en majuscules 10, Liens 10': ~ 0.73105858
                '@ Mots en majuscules 10, Liens 12': ~ 0.81757448
                '@ Mots en majuscules 10, Liens 14': ~ 0.88079708
                '@ Mots en majuscules 12, Liens 0': ~ 0.23147522
                '@ Mots en majuscules 12, Liens 2': ~ 0.33181223
                '@ Mots en majuscules 12, Liens 4': ~ 0.450166
                '@ Mots en majuscules 12, Liens 6': ~ 0.57444252
                '@ Mots en majuscules 12, Liens 8': ~ 0.68997448
                '@ Mots en majuscules 12, Liens 10': ~ 0.78583498
                '@ Mots en majuscules 12, Liens 12': ~ 0.85814894
                '@ Mots en majuscules 12, Liens 14': ~ 0.90887704
                '@ Mots en majuscules 14, Liens 0': ~ 0.2890505
                '@ Mots en majuscules 14, Liens 2': ~ 0.40131234
                '@ Mots en majuscules 14, Liens 4': ~ 0.52497919
                '@ Mots en majuscules 14, Liens 6': ~ 0.64565631
                '@ Mots en majuscules 14, Liens 8': ~ 0.75026011
                '@ Mots en majuscules 14, Liens 10': ~ 0.83201839
                '@ Mots en majuscules 14, Liens 12': ~ 0.89090318
                '@ Mots en majuscules 14, Liens 14': ~ 0.93086158
                '@ Mots en majuscules 16, Liens 0': ~ 0.35434369
                '@ Mots en majuscules 16, Liens 2': ~ 0.47502081
                '@ Mots en majuscules 16, Liens 4': ~ 0.59868766
                '@ Mots en majuscules 16, Liens 6': ~ 0.7109495
                '@ Mots en majuscules 16, Liens 8': ~ 0.80218389
                '@ Mots en majuscules 16, Liens 10': ~ 0.86989153
                '@ Mots en majuscules 16, Liens 12': ~ 0.9168273
                '@ Mots en majuscules 16, Liens 14': ~ 0.94784644
                '@ Mots en majuscules 18, Liens 0': ~ 0.42555748
                '@ Mots en majuscules 18, Liens 2': ~ 0.549834
                '@ Mots en majuscules 18, Liens 4': ~ 0.66818777
                '@ Mots en majuscules 18, Liens 6': ~ 0.76852478
                '@ Mots en majuscules 18, Liens 8': ~ 0.84553473
                '@ Mots en majuscules 18, Liens 10': ~ 0.90024951
                '@ Mots en majuscules 18, Liens 12': ~ 0.93702664
                '@ Mots en majuscules 18, Liens 14': ~ 0.96083428
                '@ Mots en majuscules 20, Liens 0': ~ 0.5
                '@ Mots en majuscules 20, Liens 2': ~ 0.62245933
                '@ Mots en majuscules 20, Liens 4': ~ 0.73105858
                '@ Mots en majuscules 20, Liens 6': ~ 0.81757448
                '@ Mots en majuscules 20, Liens 8': ~ 0.88079708
                '@ Mots en majuscules 20, Liens 10': ~ 0.92414182
                '@ Mots en majuscules 20, Liens 12': ~ 0.95257413
                '@ Mots en majuscules 20, Liens 14': ~ 0.97068777
                '@ Mots en majuscules 22, Liens 0': ~ 0.57444252
                '@ Mots en majuscules 22, Liens 2': ~ 0.68997448
                '@ Mots en majuscules 22, Liens 4': ~ 0.78583498
                '@ Mots en majuscules 22, Liens 6': ~ 0.85814894
                '@ Mots en majuscules 22, Liens 8': ~ 0.90887704
                '@ Mots en majuscules 22, Liens 10': ~ 0.94267582
                '@ Mots en majuscules 22, Liens 12': ~ 0.96442881
                '@ Mots en majuscules 22, Liens 14': ~ 0.97811873
                '@ Mots en majuscules 24, Liens 0': ~ 0.64565631
                '@ Mots en majuscules 24, Liens 2': ~ 0.75026011
                '@ Mots en majuscules 24, Liens 4': ~ 0.83201839
                '@ Mots en majuscules 24, Liens 6': ~ 0.89090318
                '@ Mots en majuscules 24, Liens 8': ~ 0.93086158
                '@ Mots en majuscules 24, Liens 10': ~ 0.95689275
                '@ Mots en majuscules 24, Liens 12': ~ 0.97340301
                '@ Mots en majuscules 24, Liens 14': ~ 0.9836975
              shape: circle
              size: 5.5
              opacity: 1
      - - html:
            '@ Mots en majuscules 0, Liens 0': '<p>Score : −3,00. Probabilité : 0,047. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 0, Liens 2': '<p>Score : −2,50. Probabilité : 0,076. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 0, Liens 4': '<p>Score : −2,00. Probabilité : 0,119. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 0, Liens 6': '<p>Score : −1,50. Probabilité : 0,182. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 0, Liens 8': '<p>Score : −1,00. Probabilité : 0,269. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 0, Liens 10': '<p>Score : −0,50. Probabilité : 0,378. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 0, Liens 12': '<p>Score : 0,00. Probabilité : 0,500. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 0, Liens 14': '<p>Score : 0,50. Probabilité : 0,622. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 2, Liens 0': '<p>Score : −2,70. Probabilité : 0,063. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 2, Liens 2': '<p>Score : −2,20. Probabilité : 0,100. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 2, Liens 4': '<p>Score : −1,70. Probabilité : 0,154. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 2, Liens 6': '<p>Score : −1,20. Probabilité : 0,231. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 2, Liens 8': '<p>Score : −0,70. Probabilité : 0,332. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 2, Liens 10': '<p>Score : −0,20. Probabilité : 0,450. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 2, Liens 12': '<p>Score : 0,30. Probabilité : 0,574. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 2, Liens 14': '<p>Score : 0,80. Probabilité : 0,690. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 4, Liens 0': '<p>Score : −2,40. Probabilité : 0,083. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 4, Liens 2': '<p>Score : −1,90. Probabilité : 0,130. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 4, Liens 4': '<p>Score : −1,40. Probabilité : 0,198. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 4, Liens 6': '<p>Score : −0,90. Probabilité : 0,289. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 4, Liens 8': '<p>Score : −0,40. Probabilité : 0,401. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 4, Liens 10': '<p>Score : 0,10. Probabilité : 0,525. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 4, Liens 12': '<p>Score : 0,60. Probabilité : 0,646. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 4, Liens 14': '<p>Score : 1,10. Probabilité : 0,750. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 6, Liens 0': '<p>Score : −2,10. Probabilité : 0,109. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 6, Liens 2': '<p>Score : −1,60. Probabilité : 0,168. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 6, Liens 4': '<p>Score : −1,10. Probabilité : 0,250. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 6, Liens 6': '<p>Score : −0,60. Probabilité : 0,354. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 6, Liens 8': '<p>Score : −0,10. Probabilité : 0,475. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 6, Liens 10': '<p>Score : 0,40. Probabilité : 0,599. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 6, Liens 12': '<p>Score : 0,90. Probabilité : 0,711. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 6, Liens 14': '<p>Score : 1,40. Probabilité : 0,802. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 8, Liens 0': '<p>Score : −1,80. Probabilité : 0,142. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 8, Liens 2': '<p>Score : −1,30. Probabilité : 0,214. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 8, Liens 4': '<p>Score : −0,80. Probabilité : 0,310. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 8, Liens 6': '<p>Score : −0,30. Probabilité : 0,426. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 8, Liens 8': '<p>Score : 0,20. Probabilité : 0,550. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 8, Liens 10': '<p>Score : 0,70. Probabilité : 0,668. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 8, Liens 12': '<p>Score : 1,20. Probabilité : 0,769. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 8, Liens 14': '<p>Score : 1,70. Probabilité : 0,846. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 10, Liens 0': '<p>Score : −1,50. Probabilité : 0,182. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 10, Liens 2': '<p>Score : −1,00. Probabilité : 0,269. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 10, Liens 4': '<p>Score : −0,50. Probabilité : 0,378. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 10, Liens 6': '<p>Score : 0,00. Probabilité : 0,500. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 10, Liens 8': '<p>Score : 0,50. Probabilité : 0,622. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 10, Liens 10': '<p>Score : 1,00. Probabilité : 0,731. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 10, Liens 12': '<p>Score : 1,50. Probabilité : 0,818. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 10, Liens 14': '<p>Score : 2,00. Probabilité : 0,881. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 12, Liens 0': '<p>Score : −1,20. Probabilité : 0,231. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 12, Liens 2': '<p>Score : −0,70. Probabilité : 0,332. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 12, Liens 4': '<p>Score : −0,20. Probabilité : 0,450. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 12, Liens 6': '<p>Score : 0,30. Probabilité : 0,574. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 12, Liens 8': '<p>Score : 0,80. Probabilité : 0,690. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 12, Liens 10': '<p>Score : 1,30. Probabilité : 0,786. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 12, Liens 12': '<p>Score : 1,80. Probabilité : 0,858. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 12, Liens 14': '<p>Score : 2,30. Probabilité : 0,909. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 14, Liens 0': '<p>Score : −0,90. Probabilité : 0,289. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 14, Liens 2': '<p>Score : −0,40. Probabilité : 0,401. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 14, Liens 4': '<p>Score : 0,10. Probabilité : 0,525. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 14, Liens 6': '<p>Score : 0,60. Probabilité : 0,646. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 14, Liens 8': '<p>Score : 1,10. Probabilité : 0,750. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 14, Liens 10': '<p>Score : 1,60. Probabilité : 0,832. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 14, Liens 12': '<p>Score : 2,10. Probabilité : 0,891. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 14, Liens 14': '<p>Score : 2,60. Probabilité : 0,931. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 16, Liens 0': '<p>Score : −0,60. Probabilité : 0,354. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 16, Liens 2': '<p>Score : −0,10. Probabilité : 0,475. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 16, Liens 4': '<p>Score : 0,40. Probabilité : 0,599. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 16, Liens 6': '<p>Score : 0,90. Probabilité : 0,711. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 16, Liens 8': '<p>Score : 1,40. Probabilité : 0,802. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 16, Liens 10': '<p>Score : 1,90. Probabilité : 0,870. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 16, Liens 12': '<p>Score : 2,40. Probabilité : 0,917. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 16, Liens 14': '<p>Score : 2,90. Probabilité : 0,948. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 18, Liens 0': '<p>Score : −0,30. Probabilité : 0,426. Le courriel est <b>accepté</b>.</p>'
            '@ Mots en majuscules 18, Liens 2': '<p>Score : 0,20. Probabilité : 0,550. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 18, Liens 4': '<p>Score : 0,70. Probabilité : 0,668. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 18, Liens 6': '<p>Score : 1,20. Probabilité : 0,769. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 18, Liens 8': '<p>Score : 1,70. Probabilité : 0,846. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 18, Liens 10': '<p>Score : 2,20. Probabilité : 0,900. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 18, Liens 12': '<p>Score : 2,70. Probabilité : 0,937. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 18, Liens 14': '<p>Score : 3,20. Probabilité : 0,961. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 0': '<p>Score : 0,00. Probabilité : 0,500. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 2': '<p>Score : 0,50. Probabilité : 0,622. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 4': '<p>Score : 1,00. Probabilité : 0,731. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 6': '<p>Score : 1,50. Probabilité : 0,818. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 8': '<p>Score : 2,00. Probabilité : 0,881. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 10': '<p>Score : 2,50. Probabilité : 0,924. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 12': '<p>Score : 3,00. Probabilité : 0,953. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 20, Liens 14': '<p>Score : 3,50. Probabilité : 0,971. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 0': '<p>Score : 0,30. Probabilité : 0,574. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 2': '<p>Score : 0,80. Probabilité : 0,690. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 4': '<p>Score : 1,30. Probabilité : 0,786. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 6': '<p>Score : 1,80. Probabilité : 0,858. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 8': '<p>Score : 2,30. Probabilité : 0,909. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 10': '<p>Score : 2,80. Probabilité : 0,943. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 12': '<p>Score : 3,30. Probabilité : 0,964. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 22, Liens 14': '<p>Score : 3,80. Probabilité : 0,978. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 0': '<p>Score : 0,60. Probabilité : 0,646. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 2': '<p>Score : 1,10. Probabilité : 0,750. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 4': '<p>Score : 1,60. Probabilité : 0,832. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 6': '<p>Score : 2,10. Probabilité : 0,891. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 8': '<p>Score : 2,60. Probabilité : 0,931. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 10': '<p>Score : 3,10. Probabilité : 0,957. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 12': '<p>Score : 3,60. Probabilité : 0,973. Le courriel est <b>bloqué</b>.</p>'
            '@ Mots en majuscules 24, Liens 14': '<p>Score : 4,10. Probabilité : 0,984. Le courriel est <b>bloqué</b>.</p>'
- value: 10 * beta[0]:.1f
  shows: 1,5
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: unites
      kind: choice
      options:
      - text: Il dépasse celui des liens, sans que les majuscules pèsent davantage.
        reason: Une unité vaut maintenant dix mots. Les contributions au score restent les mêmes.
        correct: true
      - text: Il dépasse celui des liens, et les majuscules deviennent l'indice principal.
        reason: 'Aucun score n''a changé : le coefficient est plus grand parce que l''unité est plus grande.'
        correct: false
      - text: Il ne change pas, car il mesure l'importance propre des majuscules.
        reason: Un coefficient dépend de l'unité. S'il restait le même, la contribution serait divisée par dix.
        correct: false
      - text: Il est divisé par dix, comme le prédicteur auquel il s'applique.
        reason: La contribution des majuscules serait alors divisée par cent.
        correct: false
      markdown: |-
        1. Il dépasse celui des liens, sans que les majuscules pèsent davantage.
        2. Il dépasse celui des liens, et les majuscules deviennent l'indice principal.
        3. Il ne change pas, car il mesure l'importance propre des majuscules.
        4. Il est divisé par dix, comme le prédicteur auquel il s'applique.

        <details><summary>Réponse</summary>

        1. **Vrai.** Une unité vaut maintenant dix mots. Les contributions au score restent les mêmes.
        2. **Faux.** Aucun score n'a changé : le coefficient est plus grand parce que l'unité est plus grande.
        3. **Faux.** Un coefficient dépend de l'unité. S'il restait le même, la contribution serait divisée par dix.
        4. **Faux.** La contribution des majuscules serait alors divisée par cent.

        </details>
- cell: presenter("EFGHIJKLMN", serie_2, spam_2, "Deuxième série")
  shows:
    tags: hide-code
    html:
      text: |-
        Deuxième série
        Courriel | Majuscules | Liens | Réalité
        E | 16 | 6 | Spam
        F | 6 | 2 | Légitime
        G | 0 | 14 | Légitime
        H | 4 | 14 | Spam
        I | 8 | 4 | Légitime
        J | 2 | 4 | Spam
        K | 22 | 0 | Légitime
        L | 0 | 0 | Légitime
        M | 30 | 2 | Spam
        N | 10 | 2 | Légitime
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col" class="words">
        <tbody> <tr> <th scope="row"> <td> <td> <td class="words">
        <tr> <th scope="row"> <td> <td> <td class="words"> ×9
- value: z_2[0]:.1f
  shows: 0,9
- value: z_2[1]:.1f
  shows: −1,6
- value: z_2[2]:.1f
  shows: 0,5
- value: z_2[3]:.1f
  shows: 1,1
- value: z_2[4]:.1f
  shows: −0,8
- value: z_2[5]:.1f
  shows: −1,7
- value: z_2[6]:.1f
  shows: 0,3
- value: z_2[7]:.1f
  shows: −3,0
- value: z_2[8]:.1f
  shows: 2,0
- value: z_2[9]:.1f
  shows: −1,0
- value: m_2.tp + m_2.tn
  shows: '7'
- value: m_2.n
  shows: '10'
- value: m_2.accuracy:.0%
  shows: 70 %
- value: m_2.tp
  shows: '3'
- value: m_2.tp + m_2.fp
  shows: '5'
- value: m_2.precision:.0%
  shows: 60 %
- value: m_2.tp
  shows: '3'
- value: m_2.tp + m_2.fn
  shows: '4'
- value: m_2.recall:.0%
  shows: 75 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: deuxieme-serie
      kind: numeric
      steps:
      - label: Faux positifs
        value: 2.0
        written: '2'
        digits: 0
        percent: false
        wrong:
        - value: 1.0
          written: '1'
          message: Un faux positif est un courriel légitime que le filtre bloque. Il vous en manque un, ou vous comptez les spams acceptés.
      - label: Faux négatifs
        value: 1.0
        written: '1'
        digits: 0
        percent: false
        wrong:
        - value: 2.0
          written: '2'
          message: Un faux négatif est un spam que le filtre accepte. Auriez-vous compté les courriels bloqués à tort ?
      - label: Exactitude
        value: 0.7
        written: 70 %
        digits: 0
        percent: true
        wrong:
        - value: 0.3
          written: 30 %
          message: Vous avez compté les erreurs, ou les seuls vrais positifs. Additionnez VP et VN.
      - label: Précision
        value: 0.6
        written: 60 %
        digits: 0
        percent: true
        wrong:
        - value: 0.75
          written: 75 %
          message: Vous avez calculé le rappel. Divisez par le nombre de courriels bloqués.
        - value: 0.7
          written: 70 %
          message: Vous avez calculé l'exactitude, qui compte aussi les vrais négatifs.
      - label: Rappel
        value: 0.75
        written: 75 %
        digits: 0
        percent: true
        wrong:
        - value: 0.6
          written: 60 %
          message: Vous avez calculé la précision. Divisez par le nombre de spams.
      markdown: |-
        - Faux positifs : …
        - Faux négatifs : …
        - Exactitude : …
        - Précision : …
        - Rappel : …

        <details><summary>Réponse</summary>

        - Faux positifs : 2
        - Faux négatifs : 1
        - Exactitude : 70 %
        - Précision : 60 %
        - Rappel : 75 %

        </details>
- cell: presenter("OPQRSTUV", serie_3, spam_3, "Troisième série")
  shows:
    tags: hide-code
    html:
      text: |-
        Troisième série
        Courriel | Majuscules | Liens | Réalité
        O | 10 | 14 | Spam
        P | 20 | 0 | Légitime
        Q | 12 | 8 | Spam
        R | 0 | 20 | Légitime
        S | 24 | 4 | Spam
        T | 8 | 10 | Légitime
        U | 4 | 2 | Légitime
        V | 14 | 10 | Spam
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col" class="words">
        <tbody> <tr> <th scope="row"> <td> <td> <td class="words">
        <tr> <th scope="row"> <td> <td> <td class="words"> ×7
- value: np.log(2):.4f
  shows: 0,6931
- value: models.logit(0.8):.2f
  shows: 1,39
- value: z_3[0]:.1f
  shows: 2,0
- value: z_3[1]:.1f
  shows: 0,0
- value: z_3[2]:.1f
  shows: 0,8
- value: z_3[3]:.1f
  shows: 2,0
- value: z_3[4]:.1f
  shows: 1,6
- value: z_3[5]:.1f
  shows: 0,7
- value: z_3[6]:.1f
  shows: −1,9
- value: z_3[7]:.1f
  shows: 1,6
- value: souple.fp
  shows: '3'
- value: severe.fp
  shows: '1'
- value: souple.fn
  shows: '0'
- value: severe.fn
  shows: '1'
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: troisieme-serie
      kind: numeric
      steps:
      - label: Faux positifs à 0,5
        value: 3.0
        written: '3'
        digits: 0
        percent: false
        wrong:
        - value: 2.0
          written: '2'
          message: 'Regardez le courriel P : une probabilité égale au seuil suffit pour être bloqué.'
      - label: Score à atteindre à 0,8
        value: 1.3862944
        written: 1,39
        digits: 2
        percent: false
        wrong:
        - value: 0.8
          written: 0,80
          message: C'est le seuil sur la probabilité. Prenez son logit.
        - value: 4.0
          written: 4,00
          message: C'est la cote. Le score est son logarithme.
        - value: 0.68997448
          written: 0,69
          message: Vous avez appliqué la sigmoïde au seuil. Il faut sa réciproque, le logit.
      - label: Faux positifs à 0,8
        value: 1.0
        written: '1'
        digits: 0
        percent: false
        wrong:
        - value: 3.0
          written: '3'
          message: C'est le compte au seuil de 0,5. Certains de ces courriels passent maintenant.
      - label: Faux négatifs à 0,8
        value: 1.0
        written: '1'
        digits: 0
        percent: false
        wrong:
        - value: 0.0
          written: '0'
          message: Le score de Q est positif, mais atteint-il le logit du nouveau seuil ?
      markdown: |-
        - Faux positifs à 0,5 : …
        - Score à atteindre à 0,8 : …
        - Faux positifs à 0,8 : …
        - Faux négatifs à 0,8 : …

        <details><summary>Réponse</summary>

        - Faux positifs à 0,5 : 3
        - Score à atteindre à 0,8 : 1,39
        - Faux positifs à 0,8 : 1
        - Faux négatifs à 0,8 : 1

        </details>
- cell: metrics.confusion(spam, p, threshold=0.5)
  shows:
    outputs:
    - printed: |-
        Scores : [ 0.5 -1.25 3. -2.2 ]
        Probabilités : [0.622 0.223 0.953 0.1 ]
        Décisions : [1 0 1 0]
    - html:
        text: |-
          Matrice de confusion au seuil de 0,5
          | Prédiction
          Réalité | Négatif (0) | Positif (1)
          Négatif (0) | <small>VN</small> <b>2</b> | <small>FP</small> <b>0</b>
          Positif (1) | <small>FN</small> <b>0</b> | <small>VP</small> <b>2</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="2">
          <tr> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
          <tr> <th scope="row"> <td style="background:#d55e0010"> <td style="background:#d55e006a">
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: precision-et-rappel
      kind: code
      function: precision_et_rappel
      calls:
      - precision_et_rappel(np.array([1, 0, 1, 0]), np.array([1, 0, 1, 0]))
      - precision_et_rappel(np.array([1, 0, 0, 1, 0, 1, 0, 0, 1, 0]), np.array([1, 0, 1, 1, 0, 0, 1, 0, 1, 0]))
      - precision_et_rappel(np.array([1, 0, 1, 0, 1, 0, 0, 1]), np.array([1, 1, 1, 1, 1, 1, 0, 1]))
      solution: |-
        import numpy as np


        def precision_et_rappel(y, decision):
            """Le couple (précision, rappel), entre 0 et 1."""
            vp = np.sum((y == 1) & (decision == 1))
            return vp / np.sum(decision == 1), vp / np.sum(y == 1)
      starter: |-
        import numpy as np


        def precision_et_rappel(y, decision):
            """Le couple (précision, rappel), entre 0 et 1."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def precision_et_rappel(y, decision):
              vp = np.sum((y == 1) & (decision == 1))
              return vp / np.sum(y == 1), vp / np.sum(decision == 1)
        message: Vous avez échangé les deux mesures. La précision se divise par le nombre de courriels bloqués.
      - source: |-
          import numpy as np


          def precision_et_rappel(y, decision):
              return np.mean(y == decision), np.mean(decision[y == 1])
        message: Votre premier nombre est l'exactitude. La précision ne regarde que les courriels bloqués.
      - source: |-
          import numpy as np


          def precision_et_rappel(y, decision):
              justes = np.sum(y == decision)
              return justes / np.sum(decision == 1), justes / np.sum(y == 1)
        message: '`y == decision` compte aussi les vrais négatifs. Ne gardez que les vrais positifs.'
      markdown: |-
        Résultats attendus :

        - `precision_et_rappel(np.array([1, 0, 1, 0]), np.array([1, 0, 1, 0]))` : `(1.0, 1.0)`
        - `precision_et_rappel(np.array([1, 0, 0, 1, 0, 1, 0, 0, 1, 0]), np.array([1, 0, 1, 1, 0, 0, 1, 0, 1, 0]))` : `(0.6, 0.75)`
        - `precision_et_rappel(np.array([1, 0, 1, 0, 1, 0, 0, 1]), np.array([1, 1, 1, 1, 1, 1, 0, 1]))` : `(0.571429, 1.0)`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def precision_et_rappel(y, decision):
            """Le couple (précision, rappel), entre 0 et 1."""
            vp = np.sum((y == 1) & (decision == 1))
            return vp / np.sum(decision == 1), vp / np.sum(y == 1)
        ```

        </details>
      check:
        name: precision_et_rappel
        cases:
        - call: precision_et_rappel(np.array([1, 0, 1, 0]), np.array([1, 0, 1, 0]))
          expected: ~ 1 1
        - call: precision_et_rappel(np.array([1, 0, 0, 1, 0, 1, 0, 0, 1, 0]), np.array([1, 0, 1, 1, 0, 0, 1, 0, 1, 0]))
          expected: ~ 0.6 0.75
        - call: precision_et_rappel(np.array([1, 0, 1, 0, 1, 0, 0, 1]), np.array([1, 1, 1, 1, 1, 1, 0, 1]))
          expected: ~ 0.57142857 1
        hidden:
        - call: precision_et_rappel(np.array([1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]), np.array([1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1]))
          expected: ~ 0.5 0.625
        - call: precision_et_rappel(np.array([0, 1, 0, 1, 0, 0, 0]), np.array([0, 0, 0, 0, 1, 0, 1]))
          expected: ~ 0 0
        - call: precision_et_rappel(np.array([1, 1, 0, 0, 1, 1, 1, 0]), np.array([1, 1, 1, 1, 1, 1, 0, 1]))
          expected: ~ 0.57142857 0.8
        - call: precision_et_rappel(np.array([1, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 1]), np.array([1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 0, 0]))
          expected: ~ 0.42857143 0.42857143
        - call: precision_et_rappel(np.array([0, 0, 1, 0, 1, 0]), np.array([0, 1, 1, 1, 0, 1]))
          expected: ~ 0.25 0.5
        - call: precision_et_rappel(np.array([1, 0, 1, 1, 1, 0, 1]), np.array([0, 1, 0, 1, 1, 1, 0]))
          expected: ~ 0.5 0.4
        - call: precision_et_rappel(np.array([0, 1, 1, 1, 0, 1, 1, 0, 0, 1, 0, 1, 1, 1]), np.array([1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1]))
          expected: ~ 0.5 0.33333333
        - call: precision_et_rappel(np.array([1, 1, 0, 0, 0, 1, 0, 1, 0, 1]), np.array([0, 1, 1, 1, 1, 1, 0, 0, 0, 1]))
          expected: ~ 0.5 0.6
        mistakes:
        - message: Vous avez échangé les deux mesures. La précision se divise par le nombre de courriels bloqués.
          results:
          - ~ 1 1
          - ~ 0.75 0.6
          - ~ 1 0.57142857
          - ~ 0.625 0.5
          - ~ 0 0
          - ~ 0.8 0.57142857
          - ~ 0.42857143 0.42857143
          - ~ 0.5 0.25
          - ~ 0.4 0.5
          - ~ 0.33333333 0.5
          - ~ 0.6 0.5
        - message: Votre premier nombre est l'exactitude. La précision ne regarde que les courriels bloqués.
          results:
          - ~ 1 1
          - ~ 0.7 0.75
          - ~ 0.625 1
          - ~ 0.42857143 0.625
          - ~ 0.42857143 0
          - ~ 0.5 0.8
          - ~ 0.38461538 0.42857143
          - ~ 0.33333333 0.5
          - ~ 0.28571429 0.4
          - ~ 0.35714286 0.33333333
          - ~ 0.5 0.6
        - message: '`y == decision` compte aussi les vrais négatifs. Ne gardez que les vrais positifs.'
          results:
          - ~ 2 2
          - ~ 1.4 1.75
          - ~ 0.71428571 1.25
          - ~ 0.6 0.75
          - ~ 1.5 1.5
          - ~ 0.57142857 0.8
          - ~ 0.71428571 0.71428571
          - ~ 0.5 1
          - ~ 0.5 0.4
          - ~ 0.83333333 0.55555556
          - ~ 0.83333333 1
