# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: tables.scores(
  shows:
    outputs:
    - html:
        text: |-
          Ne signaler personne
          | Prédiction
          Réalité | Négatif (0) | Positif (1)
          Négatif (0) | <small>VN</small> <b>9 667</b> | <small>FP</small> <b>0</b>
          Positif (1) | <small>FN</small> <b>333</b> | <small>VP</small> <b>0</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="2">
          <tr> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
          <tr> <th scope="row"> <td style="background:#d55e006a"> <td style="background:#d55e0010">
    - html:
        text: |-
          Ses mesures
          Mesure | Valeur
          Exactitude | 96,67 %
          Rappel | 0,00 %
          Précision | non défini
        markup: |-
          <table class="lesson-table"> <caption>
          <thead> <tr> <th scope="col" class="words"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td>
          <tr> <th scope="row"> <td> ×2
- value: jamais.accuracy:.2%
  shows: 96,67 %
- value: jamais.fn
  shows: '333'
- value: y.mean():.2%
  shows: 3,33 %
- value: 5000 // 100
  shows: '50'
- value: 50 - 40
  shows: '10'
- value: 50 - 40 + 90
  shows: '100'
- value: 1 - (50 - 40 + 90) / 5000:.1%
  shows: 98,0 %
- value: 1 - 50 / 5000:.1%
  shows: 99,0 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: paradoxe
      kind: numeric
      steps:
      - label: Détecteur
        value: 0.98
        written: 98,0 %
        digits: 1
        percent: true
        wrong:
        - value: 0.8
          written: 80,0 %
          message: C'est le rappel. L'exactitude porte sur tous les paiements.
        - value: 0.30769231
          written: 30,8 %
          message: C'est la précision, qui ne porte que sur les alertes.
        - value: 0.982
          written: 98,2 %
          message: Les fraudes manquées sont aussi des erreurs.
      - label: Ne rien signaler
        value: 0.99
        written: 99,0 %
        digits: 1
        percent: true
        wrong:
        - value: 0.01
          written: 1,0 %
          message: C'est la part de la minorité. Cette règle a raison sur la majorité.
        - value: 0.0
          written: 0,0 %
          message: C'est son rappel. Elle a pourtant raison sur tous les paiements honnêtes.
      markdown: |-
        - Détecteur : …
        - Ne rien signaler : …

        <details><summary>Réponse</summary>

        - Détecteur : 98,0 %
        - Ne rien signaler : 99,0 %

        </details>
- cell: habituel
  shows:
    outputs:
    - printed: |-
        AUC : 0.961
        Risque moyen annoncé : 0.033
    - html:
        text: |-
          Matrice de confusion au seuil de 0,5
          | Prédiction
          Réalité | Négatif (0) | Positif (1)
          Négatif (0) | <small>VN</small> <b>2 888</b> | <small>FP</small> <b>12</b>
          Positif (1) | <small>FN</small> <b>68</b> | <small>VP</small> <b>32</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="2">
          <tr> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
          <tr> <th scope="row"> <td style="background:#d55e004d"> <td style="background:#d55e002d">
- value: habituel.accuracy:.2%
  shows: 97,33 %
- value: habituel.tp
  shows: '32'
- value: y_test.sum()
  shows: '100'
- value: risque.mean():.1%
  shows: 3,3 %
- value: 300 / 0.25:.0f
  shows: 1 200
- value: 300 + 300 / 0.25:.0f
  shows: 1 500
- value: 9000 * 0.25:.0f
  shows: 2 250
- value: 9000 + 9000 * 0.25:.0f
  shows: 11 250
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: effectifs
      kind: numeric
      steps:
      - label: Après sous-échantillonnage
        value: 1500.0
        written: 1 500
        digits: 0
        percent: false
        wrong:
        - value: 11250.0
          written: 11 250
          message: Vous avez agrandi la minorité. Sous-échantillonner, c'est réduire la majorité.
        - value: 1200.0
          written: 1 200
          message: Avez-vous ajouté les pièces défectueuses ? Le ratio compare la minorité à la majorité, et non au total.
        - value: 375.0
          written: '375'
          message: Vous avez échangé minorité et majorité dans le ratio.
        - value: 2550.0
          written: 2 550
          message: Le ratio n'est pas la part de la majorité que l'on garde.
      - label: Après sur-échantillonnage
        value: 11250.0
        written: 11 250
        digits: 0
        percent: false
        wrong:
        - value: 1500.0
          written: 1 500
          message: Vous avez réduit la majorité. Sur-échantillonner, c'est agrandir la minorité.
        - value: 2250.0
          written: 2 250
          message: Ce nombre ne compte pas les pièces conformes, qui restent toutes.
        - value: 12000.0
          written: 12 000
          message: Le ratio compare la minorité à la majorité, et non au total.
        - value: 45000.0
          written: 45 000
          message: Vous avez échangé minorité et majorité dans le ratio.
        - value: 11550.0
          written: 11 550
          message: Les pièces défectueuses d'origine comptent dans l'effectif visé.
      markdown: |-
        - Après sous-échantillonnage : …
        - Après sur-échantillonnage : …

        <details><summary>Réponse</summary>

        - Après sous-échantillonnage : 1 500
        - Après sur-échantillonnage : 11 250

        </details>
- cell: summary(y_test, risques, caption="Sur le test, au seuil de 0,5")
  shows:
    html:
      text: |-
        Sur le test, au seuil de 0,5
        Modèle | AUC | Rappel | Précision
        Sans correction | 0,961 | 32 % | 73 %
        Sous-échant. | 0,961 | 95 % | 20 %
        Sur-échant. | 0,961 | 95 % | 19 %
        Les deux | 0,961 | 95 % | 20 %
        Poids | 0,961 | 95 % | 20 %
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td> <td>
        <tr> <th scope="row"> <td> <td> <td> ×4
- value: habituel.recall:.0%
  shows: 32 %
- value: pondere.recall:.0%
  shows: 95 %
- value: habituel.fp
  shows: '12'
- value: pondere.fp
  shows: '392'
- cell: vue
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: methode
        kind: choice
        label: Méthode
        texts: [Sous-échant., Sur-échant., Poids]
        start: 2
      - name: ratio
        kind: slider
        label: Ratio
        texts:
        - 0,04
        - 0,07
        - 0,10
        - 0,15
        - 0,20
        - 0,30
        - 0,40
        - 0,50
        - 0,60
        - 0,80
        - 1,00
        start: 2
        values: |-
          ~ 0.04 0.07 0.1 0.15 0.2 0.3 0.4 0.5
          ~ 0.6 0.8 1
      views:
      - - chart:
            caption: Le risque annoncé selon le solde
            alt:
              '@ Méthode Sous-échant., Ratio 0,04': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 928 dollars.
              '@ Méthode Sous-échant., Ratio 0,07': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 835 dollars.
              '@ Méthode Sous-échant., Ratio 0,10': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 771 dollars.
              '@ Méthode Sous-échant., Ratio 0,15': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 676 dollars.
              '@ Méthode Sous-échant., Ratio 0,20': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 623 dollars.
              '@ Méthode Sous-échant., Ratio 0,30': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 539 dollars.
              '@ Méthode Sous-échant., Ratio 0,40': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 501 dollars.
              '@ Méthode Sous-échant., Ratio 0,50': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 466 dollars.
              '@ Méthode Sous-échant., Ratio 0,60': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 436 dollars.
              '@ Méthode Sous-échant., Ratio 0,80': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 375 dollars.
              '@ Méthode Sous-échant., Ratio 1,00': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 321 dollars.
              '@ Méthode Sur-échant., Ratio 0,04': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 933 dollars.
              '@ Méthode Sur-échant., Ratio 0,07': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 823 dollars.
              '@ Méthode Sur-échant., Ratio 0,10': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 753 dollars.
              '@ Méthode Sur-échant., Ratio 0,15': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 674 dollars.
              '@ Méthode Sur-échant., Ratio 0,20': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 617 dollars.
              '@ Méthode Sur-échant., Ratio 0,30': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 538 dollars.
              '@ Méthode Sur-échant., Ratio 0,40': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 480 dollars.
              '@ Méthode Sur-échant., Ratio 0,50': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 437 dollars.
              '@ Méthode Sur-échant., Ratio 0,60': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 402 dollars.
              '@ Méthode Sur-échant., Ratio 0,80': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 351 dollars.
              '@ Méthode Sur-échant., Ratio 1,00': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 310 dollars.
              '@ Méthode Poids, Ratio 0,04': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 927 dollars.
              '@ Méthode Poids, Ratio 0,07': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 820 dollars.
              '@ Méthode Poids, Ratio 0,10': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 751 dollars.
              '@ Méthode Poids, Ratio 0,15': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 673 dollars.
              '@ Méthode Poids, Ratio 0,20': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 618 dollars.
              '@ Méthode Poids, Ratio 0,30': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 540 dollars.
              '@ Méthode Poids, Ratio 0,40': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 485 dollars.
              '@ Méthode Poids, Ratio 0,50': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 442 dollars.
              '@ Méthode Poids, Ratio 0,60': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 407 dollars.
              '@ Méthode Poids, Ratio 0,80': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 353 dollars.
              '@ Méthode Poids, Ratio 1,00': La courbe en S du modèle sans correction passe près des fréquences observées. Celle du modèle rééquilibré franchit un demi pour un solde de 1 311 dollars.
            ratio: 2
            x:
              label: Solde (milliers de dollars)
              min: 0.5
              max: 2.7
              ticks: [[0.5, '0,5'], [1.0, '1'], [1.5, '1,5'], [2.0, '2'], [2.5, '2,5']]
              percent: false
              log: false
              categorical: false
            y:
              label: Risque de défaut
              min: 0.0
              max: 1.0
              ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: rule
              colour: ['#858b94', '#8b919c']
              y: ~ 0.5
              dashed: true
            - type: line
              label: Sans correction
              colour: ['#858b94', '#8b919c']
              x: |-
                ~ 0.5 0.55 0.6 0.65 0.7 0.75 0.8 0.85
                ~ 0.9 0.95 1 1.05 1.1 1.15 1.2 1.25
                ~ 1.3 1.35 1.4 1.45 1.5 1.55 1.6 1.65
                ~ 1.7 1.75 1.8 1.85 1.9 1.95 2 2.05
                ~ 2.1 2.15 2.2 2.25 2.3 2.35 2.4 2.45
                ~ 2.5 2.55 2.6 2.65 2.7
              y: |-
                ~ 0.00048607844 0.00063165674 0.00082079927 0.001066518 0.0013856943 0.0018002182 0.0023384545 0.0030371253
                ~ 0.003943716 0.0051195371 0.0066435914 0.0086174175 0.011171077 0.014470434 0.018725798 0.024201817
                ~ 0.031228238 0.040210549 0.051638766 0.066091331 0.084229598 0.10677664 0.13447292 0.16800202
                ~ 0.20788323 0.25433758 0.30714755 0.3655473 0.42818864 0.49321953 0.55848067 0.62178228
                ~ 0.68118908 0.7352381 0.78304246 0.82427834 0.85908715 0.88793809 0.91149058 0.93048051
                ~ 0.94563909 0.95764284 0.96708823 0.97448347 0.98025094
              dashed: false
              width: 2.5
              silent: false
            - type: points
              label: Observé
              colour: ['#1d2330', '#f1f3f7']
              x: ~ 0.625 0.875 1.125 1.375 1.625 1.875 2.125
              y: ~ 0.0011142061 0.0020408163 0.012247397 0.045036765 0.14568345 0.38554217 0.75
              shape: circle
              size: 3.5
              opacity: 1
            - type: line
              label: Rééquilibré
              colour: ['#7b2d6b', '#f0c6e4']
              x: |-
                ~ 0.5 0.55 0.6 0.65 0.7 0.75 0.8 0.85
                ~ 0.9 0.95 1 1.05 1.1 1.15 1.2 1.25
                ~ 1.3 1.35 1.4 1.45 1.5 1.55 1.6 1.65
                ~ 1.7 1.75 1.8 1.85 1.9 1.95 2 2.05
                ~ 2.1 2.15 2.2 2.25 2.3 2.35 2.4 2.45
                ~ 2.5 2.55 2.6 2.65 2.7
              y:
                '@ Méthode Sous-échant., Ratio 0,04': |-
                  ~ 0.00055950541 0.00072715553 0.00094499281 0.0012280084 0.0015956489 0.0020731249 0.0026930936 0.0034978143
                  ~ 0.0045418978 0.0058957922 0.0076501673 0.0099213712 0.01285812 0.016649535 0.021534518 0.027812222
                  ~ 0.035852933 0.046108021 0.059116539 0.075504662 0.095972451 0.12126089 0.15209172 0.1890747
                  ~ 0.23258377 0.28261565 0.33866056 0.39962833 0.46387331 0.52934023 0.59381301 0.65520674
                  ~ 0.71182431 0.76251464 0.8067097 0.84435899 0.87580392 0.90163596 0.92257011 0.93934869
                  ~ 0.95267794 0.96319263 0.97144105 0.97788347 0.98289817
                '@ Méthode Sous-échant., Ratio 0,07': |-
                  ~ 0.00098855588 0.0012806877 0.0016590052 0.0021488379 0.0027828938 0.0036033646 0.0046646004 0.0060364899
                  ~ 0.0078086956 0.010095905 0.013044242 0.016838944 0.021713278 0.027958451 0.035933882 0.046076543
                  ~ 0.058907132 0.075029542 0.095118538 0.11988915 0.15004088 0.1861716 0.22866215 0.27754318
                  ~ 0.33237089 0.39215052 0.45534883 0.52001881 0.58402481 0.64531709 0.70218354 0.75341645
                  ~ 0.79836665 0.83689669 0.86926965 0.89601555 0.91780694 0.93536108 0.94937295 0.9604758
                  ~ 0.96922265 0.976082 0.98144187 0.98561833 0.98886555
                '@ Méthode Sous-échant., Ratio 0,10': |-
                  ~ 0.001575892 0.0020304073 0.0026156693 0.0033690628 0.004338513 0.0055853597 0.0071879512 0.0092460944
                  ~ 0.011886495 0.015269292 0.019595713 0.025116721 0.032142251 0.041050182 0.052293477 0.066402978
                  ~ 0.08398206 0.10568808 0.13219462 0.16412894 0.20198213 0.24599616 0.29604327 0.35152536
                  ~ 0.4113298 0.47387368 0.53724829 0.59944183 0.65858845 0.71318029 0.76219487 0.80512213
                  ~ 0.84190768 0.87284614 0.89846021 0.91939105 0.93631317 0.94987652 0.96067262 0.9692187
                  ~ 0.97595415 0.98124429 0.98538802 0.98862687 0.99115426
                '@ Méthode Sous-échant., Ratio 0,15': |-
                  ~ 0.0022878713 0.0029604252 0.0038299275 0.0049535412 0.0064046782 0.0082773887 0.010691782 0.013800619
                  ~ 0.017797148 0.02292413 0.029483751 0.037847668 0.048465764 0.061871191 0.078677915 0.099565493
                  ~ 0.12524452 0.15639613 0.19358129 0.23712258 0.28697227 0.34259544 0.40290777 0.46630652
                  ~ 0.53081263 0.59430532 0.65479364 0.71065414 0.76077781 0.80460589 0.84207108 0.87348221
                  ~ 0.89939227 0.92047919 0.93745374 0.95099779 0.96172869 0.97018333 0.97681525 0.98199944
                  ~ 0.986041 0.98918512 0.99162708 0.99352126 0.99498909
                '@ Méthode Sous-échant., Ratio 0,20': |-
                  ~ 0.003272673 0.0042180298 0.0054349769 0.0070005582 0.0090130286 0.011597273 0.014911331 0.019154068
                  ~ 0.024573881 0.03147806 0.040241984 0.051316623 0.065231868 0.08259193 0.1040577 0.13031002
                  ~ 0.16198796 0.19959932 0.24340701 0.29330617 0.34871996 0.40855056 0.47121921 0.53480846
                  ~ 0.59728599 0.65675789 0.71168656 0.76102356 0.80424016 0.84127151 0.87240909 0.89817774
                  ~ 0.91922395 0.93622886 0.94984922 0.96068269 0.96925169 0.97599978 0.98129549 0.98544013
                  ~ 0.98867697 0.99120065 0.99316574 0.99469433 0.99588244
                '@ Méthode Sous-échant., Ratio 0,30': |-
                  ~ 0.0045324974 0.0058667838 0.0075908652 0.0098166022 0.01268661 0.01638182 0.021130293 0.027217083
                  ~ 0.034994552 0.044891924 0.057421964 0.073181365 0.09283991 0.117112 0.14670359 0.18222902
                  ~ 0.2240979 0.27238242 0.32669007 0.38608023 0.44906621 0.51372916 0.57793577 0.63961187
                  ~ 0.69700045 0.74883893 0.79442444 0.83357501 0.86652234 0.89377822 0.91600798 0.93392946
                  ~ 0.94824308 0.95958995 0.96853175 0.97554537 0.98102642 0.98529751 0.9886183 0.99119574
                  ~ 0.99319352 0.99474039 0.99593715 0.99686246 0.99757755
                '@ Méthode Sous-échant., Ratio 0,40': |-
                  ~ 0.0065002948 0.008341095 0.010697573 0.013710585 0.017557164 0.022458346 0.028687771 0.036580433
                  ~ 0.046540503 0.059046278 0.07464935 0.093963823 0.11764033 0.14631926 0.180559 0.2207393
                  ~ 0.2669482 0.31887206 0.37571909 0.43621023 0.4986611 0.56115378 0.62176522 0.67879704
                  ~ 0.73095053 0.77741271 0.81785077 0.85233773 0.88124327 0.90512031 0.92460737 0.94035579
                  ~ 0.95298188 0.9630402 0.97101225 0.97730529 0.98225712 0.98614381 0.98918847 0.99156984
                  ~ 0.99343016 0.99488208 0.99601442 0.996897 0.99758462
                '@ Méthode Sous-échant., Ratio 0,50': |-
                  ~ 0.0087411601 0.011138431 0.014183748 0.018046479 0.022936691 0.02911276 0.036889046 0.046642662
                  ~ 0.058817681 0.073924287 0.092529397 0.11523435 0.14263496 0.17526032 0.21348998 0.25745553
                  ~ 0.30694177 0.36131155 0.41948293 0.47998156 0.54107304 0.60095432 0.65796143 0.7107445
                  ~ 0.75837342 0.80036261 0.83662695 0.86739525 0.89310925 0.91432942 0.93165927 0.94569178
                  ~ 0.95697603 0.96599991 0.97318416 0.97888355 0.98339227 0.98695114 0.98975532 0.9919618
                  ~ 0.99369608 0.99505804 0.9961269 0.99696529 0.99762263
                '@ Méthode Sous-échant., Ratio 0,60': |-
                  ~ 0.010537035 0.013391926 0.017007023 0.021576658 0.027339965 0.034588279 0.04367197 0.055005328
                  ~ 0.069067406 0.086395776 0.10756932 0.13317557 0.16375875 0.19974681 0.241361 0.28851916
                  ~ 0.3407527 0.39716387 0.45644786 0.51699198 0.57704132 0.63489732 0.68910318 0.738575
                  ~ 0.78265746 0.82110703 0.85402325 0.88175509 0.90480582 0.92375161 0.93918021 0.95165029
                  ~ 0.96166794 0.96967616 0.97605299 0.98111494 0.9851232 0.98829088 0.99079038 0.99276023
                  ~ 0.99431117 0.99553135 0.99649074 0.99724473 0.99783707
                '@ Méthode Sous-échant., Ratio 0,80': |-
                  ~ 0.014748752 0.018674445 0.023619995 0.029835452 0.037623446 0.047345143 0.059423765 0.074343393
                  ~ 0.092639975 0.11488066 0.14162739 0.17338153 0.21050921 0.25315252 0.30113922 0.35391166
                  ~ 0.41049996 0.46956044 0.52948598 0.58857337 0.64521253 0.69805453 0.74612303 0.78885388
                  ~ 0.82606915 0.85790659 0.88472952 0.90703774 0.92539274 0.94036191 0.9524819 0.9622377
                  ~ 0.97005354 0.97629156 0.98125527 0.98519552 0.98831736 0.99078705 0.99273849 0.99427898
                  ~ 0.99549414 0.99645212 0.99720699 0.99780161 0.99826986
                '@ Méthode Sous-échant., Ratio 1,00': |-
                  ~ 0.01755079 0.022314989 0.028335141 0.035919745 0.045439614 0.057332505 0.072102999 0.090314218
                  ~ 0.11256709 0.13946234 0.17154143 0.20920547 0.25261752 0.30160224 0.35556658 0.41347016
                  ~ 0.47386947 0.53504328 0.59518066 0.65259032 0.7058817 0.75407892 0.7966533 0.83348467
                  ~ 0.86477727 0.89095851 0.91258308 0.93025487 0.9445712 0.95608759 0.96529913 0.97263367
                  ~ 0.97845255 0.98305572 0.9866889 0.98955133 0.99180334 0.99357312 0.99496272 0.99605306
                  ~ 0.99690813 0.9975784 0.99810364 0.99851513 0.99883744
                '@ Méthode Sur-échant., Ratio 0,04': |-
                  ~ 0.00061559031 0.0007966025 0.0010307858 0.0013337218 0.0017255335 0.0022321917 0.0028871866 0.0037336583
                  ~ 0.004827099 0.00623876 0.0080599106 0.010407104 0.01342859 0.017311955 0.022292961 0.028665299
                  ~ 0.036790597 0.047107348 0.060136484 0.076480036 0.096807836 0.12182588 0.15221968 0.18856806
                  ~ 0.2312287 0.28020783 0.33504029 0.39471859 0.45771 0.52208317 0.58573108 0.64663963
                  ~ 0.70313179 0.75402791 0.79869639 0.83700655 0.86921971 0.89585855 0.91758576 0.93510833
                  ~ 0.94911194 0.96022212 0.96898592 0.97586743 0.98125158
                '@ Méthode Sur-échant., Ratio 0,07': |-
                  ~ 0.0010043773 0.0013034245 0.0016913603 0.002194503 0.0028468929 0.00369251 0.0047880959 0.0062067225
                  ~ 0.0080422661 0.010414955 0.01347814 0.017426387 0.022504837 0.029019554 0.0373481 0.047948884
                  ~ 0.061366755 0.078230907 0.099239497 0.12512402 0.15658633 0.19420369 0.23830464 0.28883062
                  ~ 0.34521409 0.40631578 0.47046186 0.53559875 0.5995434 0.66026819 0.71614441 0.76608635
                  ~ 0.80957785 0.84660216 0.87751686 0.90291569 0.92350678 0.94002071 0.95315036 0.96351743
                  ~ 0.97165864 0.97802456 0.98298562 0.98684177 0.989833
                '@ Méthode Sur-échant., Ratio 0,10': |-
                  ~ 0.0013023363 0.0016970403 0.0022111039 0.0028804372 0.0037516255 0.0048850139 0.0063586202 0.0082730569
                  ~ 0.010757647 0.013977899 0.018144439 0.023523314 0.030447296 0.039327239 0.05066169 0.065041659
                  ~ 0.083145798 0.10571936 0.13352895 0.16728547 0.20753178 0.25450144 0.30797031 0.3671404
                  ~ 0.43060503 0.4964346 0.56238801 0.62620741 0.68591753 0.74004896 0.78773801 0.82870336
                  ~ 0.86313625 0.89155344 0.91465375 0.93320211 0.94794875 0.95958084 0.96869931 0.97581252
                  ~ 0.98134036 0.98562347 0.98893453 0.9914896 0.9934586
                '@ Méthode Sur-échant., Ratio 0,15': |-
                  ~ 0.0017522109 0.0022947369 0.0030047363 0.0039335458 0.0051479819 0.0067348257 0.0088064777 0.011507993
                  ~ 0.015025674 0.019597297 0.025523812 0.033181933 0.043036309 0.05564879 0.071680693 0.091881863
                  ~ 0.11705827 0.14800888 0.18542435 0.22974761 0.28101077 0.33868274 0.40157993 0.46789351
                  ~ 0.53536102 0.60155874 0.66424015 0.72162391 0.77255848 0.81654282 0.85363267 0.88428663
                  ~ 0.90920353 0.92918467 0.94503449 0.95749908 0.96723506 0.97479945 0.9806524 0.98516665
                  ~ 0.98863983 0.99130695 0.9933521 0.99491856 0.99611736
                '@ Méthode Sur-échant., Ratio 0,20': |-
                  ~ 0.0026110846 0.003404253 0.00443729 0.0057819884 0.0075311082 0.0098041396 0.012754399 0.016577585
                  ~ 0.021521806 0.027898795 0.036095605 0.04658527 0.059933771 0.076799041 0.09791585 0.12405873
                  ~ 0.15597471 0.19428043 0.23932609 0.29104332 0.34881163 0.41139258 0.47697727 0.5433656
                  ~ 0.60824824 0.66951895 0.72553101 0.77523677 0.81819654 0.85448649 0.88455466 0.90907087
                  ~ 0.92879983 0.94450947 0.95691373 0.96664308 0.9742346 0.98013391 0.98470371 0.98823493
                  ~ 0.99095844 0.99305591 0.99466943 0.99590957 0.99686211
                '@ Méthode Sur-échant., Ratio 0,30': |-
                  ~ 0.0041588936 0.0054085236 0.0070309812 0.0091356757 0.011862875 0.015391556 0.019948674 0.025819677
                  ~ 0.033359733 0.043004492 0.055278225 0.070795812 0.090253309 0.11440011 0.14398479 0.1796681
                  ~ 0.22190228 0.2707872 0.32593038 0.38635336 0.45049172 0.51631885 0.5815845 0.64411372
                  ~ 0.7020851 0.7542167 0.7998268 0.83878221 0.87137572 0.89817967 0.91991135 0.93732843
                  ~ 0.95115888 0.96206075 0.9706044 0.97726954 0.98245076 0.98646731 0.98957434 0.99197382
                  ~ 0.9938245 0.99525049 0.99634842 0.99719325 0.99784305
                '@ Méthode Sur-échant., Ratio 0,40': |-
                  ~ 0.0056945741 0.0073986801 0.0096078135 0.012468275 0.016166459 0.020938295 0.027079859 0.034958528
                  ~ 0.045023357 0.057812334 0.073952729 0.094149013 0.11915118 0.1496957 0.18641324 0.22970398
                  ~ 0.27959321 0.33559715 0.39664261 0.46108613 0.52685719 0.59170914 0.65351785 0.7105469
                  ~ 0.7616133 0.80612856 0.84403352 0.87567046 0.9016379 0.92266079 0.939492 0.95284745
                  ~ 0.96337 0.97161429 0.97804533 0.98304479 0.98692101 0.98992015 0.99223697 0.99402449
                  ~ 0.99540232 0.99646358 0.99728055 0.99790918 0.99839273
                '@ Méthode Sur-échant., Ratio 0,50': |-
                  ~ 0.0069430995 0.0090298041 0.011736243 0.015241387 0.019772432 0.025615453 0.033126813 0.042744147
                  ~ 0.054994761 0.070497866 0.089955306 0.11412365 0.14375957 0.17953176 0.22189845 0.2709612
                  ~ 0.32632248 0.38699068 0.4513807 0.51744098 0.5828972 0.64555656 0.70358953 0.7557163
                  ~ 0.80126536 0.84011817 0.8725831 0.89924642 0.92083636 0.93811828 0.95182482 0.9626164
                  ~ 0.97106408 0.97764714 0.98275912 0.98671789 0.98977713 0.99213735 0.99395598 0.99535593
                  ~ 0.99643278 0.99726062 0.99789675 0.9983854 0.99876066
                '@ Méthode Sur-échant., Ratio 0,60': |-
                  ~ 0.0081872198 0.01065504 0.013856328 0.018001935 0.023358467 0.030259739 0.039118326 0.0504354
                  ~ 0.064805728 0.082913011 0.10550883 0.13336705 0.1672059 0.20757412 0.25470758 0.30837857
                  ~ 0.36777812 0.43148115 0.49753485 0.56367471 0.62762448 0.68739941 0.74153061 0.78916326
                  ~ 0.83002989 0.86433702 0.8926154 0.91557502 0.93398873 0.94861169 0.96013361 0.96915616
                  ~ 0.97618738 0.9816461 0.98587159 0.98913505 0.99165108 0.99358824 0.99507816 0.99622318
                  ~ 0.9971026 0.9977777 0.99829577 0.99869323 0.99899808
                '@ Méthode Sur-échant., Ratio 0,80': |-
                  ~ 0.0098669573 0.012897568 0.016843188 0.021968987 0.028609301 0.037180406 0.048191948 0.062253861
                  ~ 0.080073708 0.10243719 0.13016275 0.16402117 0.20461517 0.25222467 0.30664113 0.36703523
                  ~ 0.43191453 0.49921714 0.56654813 0.63150856 0.69202569 0.74659227 0.79436367 0.83511827
                  ~ 0.86912652 0.89698554 0.91946374 0.93737952 0.95151996 0.96259474 0.97121613 0.97789604
                  ~ 0.98305279 0.98702245 0.99007167 0.99240995 0.99420075 0.99557091 0.99661846 0.99741888
                  ~ 0.99803022 0.99849698 0.99885326 0.99912516 0.99933264
                '@ Méthode Sur-échant., Ratio 1,00': |-
                  ~ 0.012085509 0.015801819 0.020637027 0.026911308 0.03502494 0.045470487 0.058841271 0.075831437
                  ~ 0.097220674 0.12383461 0.15647132 0.19578738 0.24214641 0.29544975 0.35499048 0.41938773
                  ~ 0.48665304 0.55440531 0.6201943 0.68184416 0.73771901 0.78684864 0.82890976 0.86410443
                  ~ 0.89299388 0.91633647 0.93495793 0.94966239 0.96118055 0.970146 0.9770902 0.98244837
                  ~ 0.98657059 0.98973477 0.99215935 0.99401472 0.99543306 0.99651648 0.99734356 0.99797467
                  ~ 0.99845607 0.99882319 0.99910309 0.99931646 0.9994791
                '@ Méthode Poids, Ratio 0,04': |-
                  ~ 0.0005638363 0.00073273194 0.00095217161 0.001237248 0.0016075379 0.0020884182 0.0027127586 0.0035230891
                  ~ 0.0045743637 0.005937465 0.0077036094 0.0099898274 0.01294568 0.016761321 0.021676896 0.027993014
                  ~ 0.036081619 0.046395875 0.059476626 0.075951602 0.096521795 0.12192797 0.15288982 0.19001261
                  ~ 0.23366279 0.28382671 0.33998225 0.40102686 0.465305 0.53075652 0.5951668 0.6564585
                  ~ 0.71294624 0.76349216 0.80754034 0.84504975 0.87636797 0.90208963 0.9229305 0.93963212
                  ~ 0.95289907 0.96336405 0.97157325 0.97798502 0.98297593
                '@ Méthode Poids, Ratio 0,07': |-
                  ~ 0.00098517266 0.0012802116 0.0016634616 0.0021611948 0.0028074385 0.0036462168 0.0047344072 0.006145358
                  ~ 0.0079734324 0.010339651 0.013398591 0.017346644 0.022431586 0.028963178 0.037324015 0.047979131
                  ~ 0.061481765 0.078471188 0.099656834 0.12578148 0.15755615 0.19556208 0.24012273 0.29116191
                  ~ 0.34808023 0.40969428 0.47428017 0.53973825 0.60385363 0.6645879 0.72032341 0.77000254
                  ~ 0.81314624 0.84977581 0.88028196 0.90528369 0.92550595 0.94168878 0.95452884 0.96464767
                  ~ 0.97257942 0.97877074 0.98358771 0.98732585 0.99022103
                '@ Méthode Poids, Ratio 0,10': |-
                  ~ 0.001406032 0.0018270324 0.0023737909 0.0030836672 0.004004978 0.005200114 0.0067494769 0.0087564058
                  ~ 0.011353266 0.01470884 0.019037091 0.024607174 0.031754257 0.040890166 0.052511984 0.067205505
                  ~ 0.085638848 0.10853984 0.13664963 0.17064581 0.21103231 0.25800358 0.31130447 0.37012404
                  ~ 0.43306874 0.4982504 0.56349157 0.62660694 0.68568678 0.73930783 0.78662781 0.82736413
                  ~ 0.86169065 0.8900984 0.91325875 0.93191171 0.94678723 0.95855736 0.96781256 0.97505463
                  ~ 0.98069975 0.98508693 0.98848855 0.99112127 0.99315604
                '@ Méthode Poids, Ratio 0,15': |-
                  ~ 0.0020991973 0.0027280465 0.0035446087 0.0046044568 0.0059793009 0.0077614587 0.010069416 0.013054641
                  ~ 0.016909761 0.021878087 0.028264209 0.036444957 0.046879297 0.060114652 0.076785685 0.097599854
                  ~ 0.12330254 0.15461424 0.19213469 0.23621615 0.28682052 0.34339182 0.40478799 0.46931534
                  ~ 0.53488524 0.59927115 0.66040292 0.71661887 0.76681483 0.81047102 0.84757863 0.87851006
                  ~ 0.90387633 0.92440206 0.94083175 0.95386896 0.96414302 0.9721956 0.97848013 0.98336849
                  ~ 0.987161 0.99009741 0.99236743 0.99412016 0.99547224
                '@ Méthode Poids, Ratio 0,20': |-
                  ~ 0.0027790491 0.0036124352 0.0046945619 0.006098862 0.0079198925 0.010279033 0.013331459 0.017274503
                  ~ 0.022357353 0.028891813 0.037263327 0.04794077 0.061482344 0.078533415 0.099810403 0.12606331
                  ~ 0.1580094 0.19623327 0.24105656 0.29239377 0.34962749 0.41154848 0.47640295 0.54206308
                  ~ 0.60629392 0.66704931 0.72271697 0.772255 0.81520576 0.8516128 0.88188638 0.90666057
                  ~ 0.92667049 0.942662 0.95533422 0.96530883 0.97311862 0.97920812 0.98394091 0.98761002
                  ~ 0.99044897 0.99264227 0.99433478 0.99563967 0.99664501
                '@ Méthode Poids, Ratio 0,30': |-
                  ~ 0.0040984212 0.005330809 0.0069311943 0.0090076873 0.011698941 0.015181951 0.019681272 0.025479513
                  ~ 0.032928578 0.042460528 0.054595952 0.069946382 0.08920556 0.11312261 0.14244919 0.1778539
                  ~ 0.21980274 0.26841544 0.32332404 0.3835758 0.44762812 0.51346691 0.57884166 0.64156415
                  ~ 0.69979017 0.75221081 0.79811874 0.83736029 0.87021448 0.89724633 0.91917092 0.93674723
                  ~ 0.95070654 0.96171108 0.97033556 0.97706373 0.98229373 0.98634784 0.98948363 0.99190507
                  ~ 0.99377247 0.99521117 0.99631872 0.99717085 0.99782617
                '@ Méthode Poids, Ratio 0,40': |-
                  ~ 0.0053692925 0.0069884284 0.0090913598 0.011819565 0.015353786 0.019923483 0.025817583 0.033395959
                  ~ 0.043100438 0.055463116 0.071108322 0.09074279 0.1151268 0.14501813 0.18108219 0.2237676
                  ~ 0.27315871 0.32883334 0.38977035 0.45435521 0.52051345 0.58595993 0.64850572 0.70633836
                  ~ 0.75820342 0.8034572 0.84200631 0.87417859 0.90057322 0.92192534 0.93900263 0.9525369
                  ~ 0.96318588 0.97151707 0.97800592 0.98304232 0.98694084 0.98995226 0.99227469 0.99406353
                  ~ 0.99544006 0.99649853 0.99731196 0.99793682 0.99841665
                '@ Méthode Poids, Ratio 0,50': |-
                  ~ 0.0065982103 0.0085933334 0.011184936 0.014546654 0.01889945 0.024522322 0.031763922 0.041054013
                  ~ 0.052912719 0.067954146 0.086879147 0.11045012 0.13943953 0.1745447 0.21626684 0.26476317
                  ~ 0.31969838 0.38013869 0.44453891 0.51085772 0.5767965 0.64010848 0.69889336 0.75179941
                  ~ 0.7980951 0.83762059 0.8706624 0.89780104 0.91976996 0.93734596 0.95127555 0.96223302
                  ~ 0.97080194 0.97747218 0.98264586 0.98664759 0.9897362 0.99211607 0.9939475 0.99535547
                  ~ 0.99643709 0.99726752 0.9979048 0.99839369 0.99876864
                '@ Méthode Poids, Ratio 0,60': |-
                  ~ 0.0077904498 0.010152018 0.013219925 0.017198834 0.022348187 0.028993781 0.037539667 0.048478686
                  ~ 0.062398662 0.079979604 0.10197526 0.12917078 0.16230814 0.20197487 0.24846048 0.30160152
                  ~ 0.3606541 0.4242454 0.490448 0.55698735 0.62154262 0.68206063 0.73699629 0.78542599
                  ~ 0.8270308 0.86198616 0.89081004 0.91421322 0.93297769 0.94787177 0.95959933 0.96877539
                  ~ 0.97591963 0.98146053 0.9857451 0.98905052 0.99159602 0.99355361 0.99505747 0.99621185
                  ~ 0.99709739 0.99777638 0.99829682 0.9986956 0.99900111
                '@ Méthode Poids, Ratio 0,80': |-
                  ~ 0.010080479 0.013149964 0.017137918 0.02230795 0.028991632 0.037600796 0.048638424 0.062705015
                  ~ 0.080495557 0.10278011 0.13035933 0.16398636 0.2042504 0.25142735 0.3053201 0.36513003
                  ~ 0.42941388 0.49617028 0.56306351 0.62773878 0.68814303 0.74276236 0.79072475 0.83176992
                  ~ 0.86612782 0.89435995 0.91720737 0.93546997 0.94992409 0.96127465 0.97013331 0.97701395
                  ~ 0.98233829 0.98644645 0.98960915 0.99203979 0.99390536 0.99533576 0.99643166 0.99727077
                  ~ 0.99791298 0.99840431 0.99878011 0.99906749 0.99928722
                '@ Méthode Poids, Ratio 1,00': |-
                  ~ 0.012263371 0.016011942 0.020882123 0.027192679 0.035341442 0.045817116 0.059207338 0.076198392
                  ~ 0.097559822 0.12410521 0.15661989 0.19574939 0.2418515 0.29483103 0.35399723 0.41799869
                  ~ 0.48488609 0.55231935 0.61788166 0.67941548 0.73528555 0.78450708 0.82673298 0.86213872
                  ~ 0.89126117 0.91483934 0.93368538 0.94859515 0.96029524 0.96941817 0.97649624 0.98196658
                  ~ 0.98618176 0.98942228 0.9919091 0.99381493 0.99527397 0.99639008 0.99724333 0.99789534
                  ~ 0.99839338 0.99877371 0.99906409 0.99928576 0.99945495
              dashed: false
              width: 2.5
              silent: false
            - type: points
              colour: ['#7b2d6b', '#f0c6e4']
              x:
                '@ Méthode Sous-échant., Ratio 0,04': ~ 1.9275989
                '@ Méthode Sous-échant., Ratio 0,07': ~ 1.8345451
                '@ Méthode Sous-échant., Ratio 0,10': ~ 1.7706012
                '@ Méthode Sous-échant., Ratio 0,15': ~ 1.6761196
                '@ Méthode Sous-échant., Ratio 0,20': ~ 1.6226239
                '@ Méthode Sous-échant., Ratio 0,30': ~ 1.539411
                '@ Méthode Sous-échant., Ratio 0,40': ~ 1.501066
                '@ Méthode Sous-échant., Ratio 0,50': ~ 1.466365
                '@ Méthode Sous-échant., Ratio 0,60': ~ 1.435989
                '@ Méthode Sous-échant., Ratio 0,80': ~ 1.3753988
                '@ Méthode Sous-échant., Ratio 1,00': ~ 1.3213487
                '@ Méthode Sur-échant., Ratio 0,04': ~ 1.9328672
                '@ Méthode Sur-échant., Ratio 0,07': ~ 1.8226673
                '@ Méthode Sur-échant., Ratio 0,10': ~ 1.7526897
                '@ Méthode Sur-échant., Ratio 0,15': ~ 1.6737904
                '@ Méthode Sur-échant., Ratio 0,20': ~ 1.617319
                '@ Méthode Sur-échant., Ratio 0,30': ~ 1.537632
                '@ Méthode Sur-échant., Ratio 0,40': ~ 1.4795956
                '@ Méthode Sur-échant., Ratio 0,50': ~ 1.436826
                '@ Méthode Sur-échant., Ratio 0,60': ~ 1.4018539
                '@ Méthode Sur-échant., Ratio 0,80': ~ 1.3505779
                '@ Méthode Sur-échant., Ratio 1,00': ~ 1.3098204
                '@ Méthode Poids, Ratio 0,04': ~ 1.9265086
                '@ Méthode Poids, Ratio 0,07': ~ 1.8196314
                '@ Méthode Poids, Ratio 0,10': ~ 1.7513338
                '@ Méthode Poids, Ratio 0,15': ~ 1.6733938
                '@ Méthode Poids, Ratio 0,20': ~ 1.6179504
                '@ Méthode Poids, Ratio 0,30': ~ 1.5398007
                '@ Méthode Poids, Ratio 0,40': ~ 1.4845205
                '@ Méthode Poids, Ratio 0,50': ~ 1.4418411
                '@ Méthode Poids, Ratio 0,60': ~ 1.4071517
                '@ Méthode Poids, Ratio 0,80': ~ 1.3528482
                '@ Méthode Poids, Ratio 1,00': ~ 1.3111774
              y: ~ 0.5
              shape: diamond
              size: 5
              opacity: 1
      - - html:
            '@ Méthode Sous-échant., Ratio 0,04': '<p>Défauts manqués : 66. Fausses alertes : 14. Coût total : <b>344</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,07': '<p>Défauts manqués : 53. Fausses alertes : 26. Coût total : <b>291</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,10': '<p>Défauts manqués : 45. Fausses alertes : 46. Coût total : <b>271</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,15': '<p>Défauts manqués : 34. Fausses alertes : 72. Coût total : <b>242</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,20': '<p>Défauts manqués : 30. Fausses alertes : 98. Coût total : <b>248</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,30': '<p>Défauts manqués : 22. Fausses alertes : 146. Coût total : <b>256</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,40': '<p>Défauts manqués : 16. Fausses alertes : 177. Coût total : <b>257</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,50': '<p>Défauts manqués : 14. Fausses alertes : 211. Coût total : <b>281</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,60': '<p>Défauts manqués : 13. Fausses alertes : 239. Coût total : <b>304</b>.</p>'
            '@ Méthode Sous-échant., Ratio 0,80': '<p>Défauts manqués : 9. Fausses alertes : 308. Coût total : <b>353</b>.</p>'
            '@ Méthode Sous-échant., Ratio 1,00': '<p>Défauts manqués : 5. Fausses alertes : 381. Coût total : <b>406</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,04': '<p>Défauts manqués : 66. Fausses alertes : 14. Coût total : <b>344</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,07': '<p>Défauts manqués : 52. Fausses alertes : 29. Coût total : <b>289</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,10': '<p>Défauts manqués : 44. Fausses alertes : 49. Coût total : <b>269</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,15': '<p>Défauts manqués : 34. Fausses alertes : 73. Coût total : <b>243</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,20': '<p>Défauts manqués : 28. Fausses alertes : 98. Coût total : <b>238</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,30': '<p>Défauts manqués : 22. Fausses alertes : 146. Coût total : <b>256</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,40': '<p>Défauts manqués : 14. Fausses alertes : 195. Coût total : <b>265</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,50': '<p>Défauts manqués : 13. Fausses alertes : 235. Coût total : <b>300</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,60': '<p>Défauts manqués : 10. Fausses alertes : 276. Coût total : <b>326</b>.</p>'
            '@ Méthode Sur-échant., Ratio 0,80': '<p>Défauts manqués : 7. Fausses alertes : 338. Coût total : <b>373</b>.</p>'
            '@ Méthode Sur-échant., Ratio 1,00': '<p>Défauts manqués : 5. Fausses alertes : 394. Coût total : <b>419</b>.</p>'
            '@ Méthode Poids, Ratio 0,04': '<p>Défauts manqués : 65. Fausses alertes : 14. Coût total : <b>339</b>.</p>'
            '@ Méthode Poids, Ratio 0,07': '<p>Défauts manqués : 52. Fausses alertes : 30. Coût total : <b>290</b>.</p>'
            '@ Méthode Poids, Ratio 0,10': '<p>Défauts manqués : 44. Fausses alertes : 49. Coût total : <b>269</b>.</p>'
            '@ Méthode Poids, Ratio 0,15': '<p>Défauts manqués : 34. Fausses alertes : 73. Coût total : <b>243</b>.</p>'
            '@ Méthode Poids, Ratio 0,20': '<p>Défauts manqués : 28. Fausses alertes : 98. Coût total : <b>238</b>.</p>'
            '@ Méthode Poids, Ratio 0,30': '<p>Défauts manqués : 22. Fausses alertes : 146. Coût total : <b>256</b>.</p>'
            '@ Méthode Poids, Ratio 0,40': '<p>Défauts manqués : 14. Fausses alertes : 194. Coût total : <b>264</b>.</p>'
            '@ Méthode Poids, Ratio 0,50': '<p>Défauts manqués : 13. Fausses alertes : 233. Coût total : <b>298</b>.</p>'
            '@ Méthode Poids, Ratio 0,60': '<p>Défauts manqués : 11. Fausses alertes : 268. Coût total : <b>323</b>.</p>'
            '@ Méthode Poids, Ratio 0,80': '<p>Défauts manqués : 7. Fausses alertes : 336. Coût total : <b>371</b>.</p>'
            '@ Méthode Poids, Ratio 1,00': '<p>Défauts manqués : 5. Fausses alertes : 392. Coût total : <b>417</b>.</p>'
      - - chart:
            caption: Le coût sur le test, au seuil de 0,5
            alt:
              '@ Méthode Sous-échant.': 'Coût total selon le ratio. Sous-échant. : minimum au ratio de 0,15.'
              '@ Méthode Sur-échant.': 'Coût total selon le ratio. Sur-échant. : minimum au ratio de 0,20.'
              '@ Méthode Poids': 'Coût total selon le ratio. Poids : minimum au ratio de 0,20.'
            ratio: 2
            x:
              label: Ratio minorité / majorité
              min: 0.0
              max: 1.03
              ticks:
              - [0.0, '0']
              - [0.2, '0,2']
              - [0.4, '0,4']
              - [0.6, '0,6']
              - [0.8, '0,8']
              - [1.0, '1']
              percent: false
              log: false
              categorical: false
            y:
              label: Coût total
              min: 0.0
              max: 500.0
              ticks:
              - [0.0, '0']
              - [100.0, '100']
              - [200.0, '200']
              - [300.0, '300']
              - [400.0, '400']
              - [500.0, '500']
              percent: false
              log: false
              categorical: false
            marks:
            - type: line
              colour: ['#009e73', '#2fbf94']
              x: |-
                ~ 0.04 0.07 0.1 0.15 0.2 0.3 0.4 0.5
                ~ 0.6 0.8 1
              y:
                '@ Méthode Sous-échant.': |-
                  ~ 344 291 271 242 248 256 257 281
                  ~ 304 353 406
                '@ Méthode Sur-échant.': |-
                  ~ 344 289 269 243 238 256 265 300
                  ~ 326 373 419
                '@ Méthode Poids': |-
                  ~ 339 290 269 243 238 256 264 298
                  ~ 323 371 417
              dashed: false
              width: 1.8
              silent: false
            - type: points
              colour: ['#009e73', '#2fbf94']
              x: |-
                ~ 0.04 0.07 0.1 0.15 0.2 0.3 0.4 0.5
                ~ 0.6 0.8 1
              y:
                '@ Méthode Sous-échant.': |-
                  ~ 344 291 271 242 248 256 257 281
                  ~ 304 353 406
                '@ Méthode Sur-échant.': |-
                  ~ 344 289 269 243 238 256 265 300
                  ~ 326 373 419
                '@ Méthode Poids': |-
                  ~ 339 290 269 243 238 256 264 298
                  ~ 323 371 417
              shape: circle
              size: 3.5
              opacity: 1
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Ratio 0,04': ~ 0.04
                '@ Ratio 0,07': ~ 0.07
                '@ Ratio 0,10': ~ 0.1
                '@ Ratio 0,15': ~ 0.15
                '@ Ratio 0,20': ~ 0.2
                '@ Ratio 0,30': ~ 0.3
                '@ Ratio 0,40': ~ 0.4
                '@ Ratio 0,50': ~ 0.5
                '@ Ratio 0,60': ~ 0.6
                '@ Ratio 0,80': ~ 0.8
                '@ Ratio 1,00': ~ 1
              y:
                '@ Méthode Sous-échant., Ratio 0,04': ~ 344
                '@ Méthode Sous-échant., Ratio 0,07': ~ 291
                '@ Méthode Sous-échant., Ratio 0,10': ~ 271
                '@ Méthode Sous-échant., Ratio 0,15': ~ 242
                '@ Méthode Sous-échant., Ratio 0,20': ~ 248
                '@ Méthode Sous-échant., Ratio 0,30': ~ 256
                '@ Méthode Sous-échant., Ratio 0,40': ~ 257
                '@ Méthode Sous-échant., Ratio 0,50': ~ 281
                '@ Méthode Sous-échant., Ratio 0,60': ~ 304
                '@ Méthode Sous-échant., Ratio 0,80': ~ 353
                '@ Méthode Sous-échant., Ratio 1,00': ~ 406
                '@ Méthode Sur-échant., Ratio 0,04': ~ 344
                '@ Méthode Sur-échant., Ratio 0,07': ~ 289
                '@ Méthode Sur-échant., Ratio 0,10': ~ 269
                '@ Méthode Sur-échant., Ratio 0,15': ~ 243
                '@ Méthode Sur-échant., Ratio 0,20': ~ 238
                '@ Méthode Sur-échant., Ratio 0,30': ~ 256
                '@ Méthode Sur-échant., Ratio 0,40': ~ 265
                '@ Méthode Sur-échant., Ratio 0,50': ~ 300
                '@ Méthode Sur-échant., Ratio 0,60': ~ 326
                '@ Méthode Sur-échant., Ratio 0,80': ~ 373
                '@ Méthode Sur-échant., Ratio 1,00': ~ 419
                '@ Méthode Poids, Ratio 0,04': ~ 339
                '@ Méthode Poids, Ratio 0,07': ~ 290
                '@ Méthode Poids, Ratio 0,10': ~ 269
                '@ Méthode Poids, Ratio 0,15': ~ 243
                '@ Méthode Poids, Ratio 0,20': ~ 238
                '@ Méthode Poids, Ratio 0,30': ~ 256
                '@ Méthode Poids, Ratio 0,40': ~ 264
                '@ Méthode Poids, Ratio 0,50': ~ 298
                '@ Méthode Poids, Ratio 0,60': ~ 323
                '@ Méthode Poids, Ratio 0,80': ~ 371
                '@ Méthode Poids, Ratio 1,00': ~ 417
              shape: circle
              size: 5.5
              opacity: 1
- value: couts["Poids"][-1]
  shows: '417'
- value: habituel.cost(fn=5)
  shows: '352'
- value: cout_egalise
  shows: 1 131
- value: cout_brut
  shows: '872'
- cell: tables.table(
  shows:
    html:
      text: |-
        Coefficients, avant et après rééquilibrage
        Modèle | β₀ | β₀ − ln m | β₁
        Sans correction | −10,25 | | 5,24
        Sous-échant. | −6,48 | −9,84 | 4,90
        Sur-échant. | −7,12 | −10,49 | 5,44
        Les deux | −7,23 | −10,60 | 5,51
        Poids | −7,09 | −10,46 | 5,41
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td> <td>
        <tr> <th scope="row"> <td> <td> <td> ×4
- value: decalage:.2f
  shows: 3,37
- value: modele.standard_errors[1]:.2f
  shows: 0,25
- value: n1
  shows: '233'
- value: n0
  shows: 6 767
- value: dispersion_sous:.2f
  shows: 0,45
- value: dispersion_sur:.2f
  shows: 0,06
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: poids
      kind: code
      function: poids_des_lignes
      calls:
      - poids_des_lignes(np.array([0, 0, 1, 0, 0]), 1.0)
      - poids_des_lignes(np.array([0, 1, 0, 0, 0, 0, 0]), 0.5)
      - poids_des_lignes(np.array([1, 1, 0, 1, 1, 1, 0, 1]), 1.0)
      solution: |-
        import numpy as np


        def poids_des_lignes(y, ratio):
            """Un poids par ligne : 1 pour la majorité."""
            effectifs = np.bincount(y)
            poids = ratio * effectifs.max() / effectifs.min()
            return np.where(y == effectifs.argmin(), poids, 1.0)
      starter: |-
        import numpy as np


        def poids_des_lignes(y, ratio):
            """Un poids par ligne : 1 pour la majorité."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def poids_des_lignes(y, ratio):
              return np.where(y == 1, ratio * np.sum(y == 0) / np.sum(y == 1), 1.0)
        message: Vous supposez que la minorité est la classe 1. Repérez-la par son effectif.
      - source: |-
          import numpy as np


          def poids_des_lignes(y, ratio):
              n = np.bincount(y)
              return np.where(y == n.argmax(), ratio * n.max() / n.min(), 1.0)
        message: Vous alourdissez la majorité. C'est la minorité qui doit peser davantage.
      - source: |-
          import numpy as np


          def poids_des_lignes(y, ratio):
              n = np.bincount(y)
              return np.where(y == n.argmin(), n.max() / n.min(), 1.0)
        message: Vous égalisez toujours les deux classes, quel que soit `ratio`.
      - source: |-
          import numpy as np


          def poids_des_lignes(y, ratio):
              n, poids = np.bincount(y), np.ones_like(y)
              poids[y == n.argmin()] = ratio * n.max() / n.min()
              return poids
        message: Vos poids perdent leurs décimales, comme dans un tableau d'entiers. Partez de `np.ones(len(y))`.
      markdown: |-
        Résultats attendus :

        - `poids_des_lignes(np.array([0, 0, 1, 0, 0]), 1.0)` : `np.array([1.0, 1.0, 4.0, 1.0, 1.0])`
        - `poids_des_lignes(np.array([0, 1, 0, 0, 0, 0, 0]), 0.5)` : `np.array([1.0, 3.0, 1.0, 1.0, 1.0, 1.0, 1.0])`
        - `poids_des_lignes(np.array([1, 1, 0, 1, 1, 1, 0, 1]), 1.0)` : `np.array([1.0, 1.0, 3.0, 1.0, 1.0, 1.0, 3.0, 1.0])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def poids_des_lignes(y, ratio):
            """Un poids par ligne : 1 pour la majorité."""
            effectifs = np.bincount(y)
            poids = ratio * effectifs.max() / effectifs.min()
            return np.where(y == effectifs.argmin(), poids, 1.0)
        ```

        </details>
      check:
        name: poids_des_lignes
        cases:
        - call: poids_des_lignes(np.array([0, 0, 1, 0, 0]), 1.0)
          expected: ~ 1 1 4 1 1
        - call: poids_des_lignes(np.array([0, 1, 0, 0, 0, 0, 0]), 0.5)
          expected: ~ 1 3 1 1 1 1 1
        - call: poids_des_lignes(np.array([1, 1, 0, 1, 1, 1, 0, 1]), 1.0)
          expected: ~ 1 1 3 1 1 1 3 1
        hidden:
        - call: poids_des_lignes(np.array([0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0]), 0.6)
          expected: |-
            ~ 1 1 1 1 1 2.7 2.7 1
            ~ 1 1 1
        - call: poids_des_lignes(np.array([0, 0, 0, 1, 0, 1, 0, 0, 1]), 0.8)
          expected: |-
            ~ 1 1 1 1.6 1 1.6 1 1
            ~ 1.6
        - call: poids_des_lignes(np.array([1, 1, 1, 1, 1, 1, 1, 0, 1]), 0.9)
          expected: |-
            ~ 1 1 1 1 1 1 1 7.2
            ~ 1
        - call: poids_des_lignes(np.array([1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1]), 0.9)
          expected: |-
            ~ 1 1 1 1 1 1 1 4.95
            ~ 1 4.95 1 1 1
        - call: poids_des_lignes(np.array([0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]), 0.5)
          expected: |-
            ~ 1 1 5.5 1 1 1 1 1
            ~ 1 1 1 1
        - call: poids_des_lignes(np.array([1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0]), 1.0)
          expected: |-
            ~ 1 1 1 1 1 1 1 1
            ~ 1 1 5 5
        - call: poids_des_lignes(np.array([0, 0, 0, 1, 0, 0, 0, 1, 1, 0]), 1.0)
          expected: |-
            ~ 1 1 1 2.3333333 1 1 1 2.3333333
            ~ 2.3333333 1
        - call: poids_des_lignes(np.array([0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1]), 1.0)
          expected: |-
            ~ 3.6666667 3.6666667 1 1 1 3.6666667 1 1
            ~ 1 1 1 1 1 1
        mistakes:
        - message: Vous supposez que la minorité est la classe 1. Repérez-la par son effectif.
          results:
          - ~ 1 1 4 1 1
          - ~ 1 3 1 1 1 1 1
          - ~ 0.33333333 0.33333333 1 0.33333333 0.33333333 0.33333333 1 0.33333333
          - |-
            ~ 1 1 1 1 1 2.7 2.7 1
            ~ 1 1 1
          - |-
            ~ 1 1 1 1.6 1 1.6 1 1
            ~ 1.6
          - |-
            ~ 0.1125 0.1125 0.1125 0.1125 0.1125 0.1125 0.1125 1
            ~ 0.1125
          - |-
            ~ 0.16363636 0.16363636 0.16363636 0.16363636 0.16363636 0.16363636 0.16363636 1
            ~ 0.16363636 1 0.16363636 0.16363636 0.16363636
          - |-
            ~ 1 1 5.5 1 1 1 1 1
            ~ 1 1 1 1
          - |-
            ~ 0.2 0.2 0.2 0.2 0.2 0.2 0.2 0.2
            ~ 0.2 0.2 1 1
          - |-
            ~ 1 1 1 2.3333333 1 1 1 2.3333333
            ~ 2.3333333 1
          - |-
            ~ 1 1 0.27272727 0.27272727 0.27272727 1 0.27272727 0.27272727
            ~ 0.27272727 0.27272727 0.27272727 0.27272727 0.27272727 0.27272727
        - message: Vous alourdissez la majorité. C'est la minorité qui doit peser davantage.
          results:
          - ~ 4 4 1 4 4
          - ~ 3 1 3 3 3 3 3
          - ~ 3 3 1 3 3 3 1 3
          - |-
            ~ 2.7 2.7 2.7 2.7 2.7 1 1 2.7
            ~ 2.7 2.7 2.7
          - |-
            ~ 1.6 1.6 1.6 1 1.6 1 1.6 1.6
            ~ 1
          - |-
            ~ 7.2 7.2 7.2 7.2 7.2 7.2 7.2 1
            ~ 7.2
          - |-
            ~ 4.95 4.95 4.95 4.95 4.95 4.95 4.95 1
            ~ 4.95 1 4.95 4.95 4.95
          - |-
            ~ 5.5 5.5 1 5.5 5.5 5.5 5.5 5.5
            ~ 5.5 5.5 5.5 5.5
          - |-
            ~ 5 5 5 5 5 5 5 5
            ~ 5 5 1 1
          - |-
            ~ 2.3333333 2.3333333 2.3333333 1 2.3333333 2.3333333 2.3333333 1
            ~ 1 2.3333333
          - |-
            ~ 1 1 3.6666667 3.6666667 3.6666667 1 3.6666667 3.6666667
            ~ 3.6666667 3.6666667 3.6666667 3.6666667 3.6666667 3.6666667
        - message: Vous égalisez toujours les deux classes, quel que soit `ratio`.
          results:
          - ~ 1 1 4 1 1
          - ~ 1 6 1 1 1 1 1
          - ~ 1 1 3 1 1 1 3 1
          - |-
            ~ 1 1 1 1 1 4.5 4.5 1
            ~ 1 1 1
          - |-
            ~ 1 1 1 2 1 2 1 1
            ~ 2
          - |-
            ~ 1 1 1 1 1 1 1 8
            ~ 1
          - |-
            ~ 1 1 1 1 1 1 1 5.5
            ~ 1 5.5 1 1 1
          - |-
            ~ 1 1 11 1 1 1 1 1
            ~ 1 1 1 1
          - |-
            ~ 1 1 1 1 1 1 1 1
            ~ 1 1 5 5
          - |-
            ~ 1 1 1 2.3333333 1 1 1 2.3333333
            ~ 2.3333333 1
          - |-
            ~ 3.6666667 3.6666667 1 1 1 3.6666667 1 1
            ~ 1 1 1 1 1 1
        - message: Vos poids perdent leurs décimales, comme dans un tableau d'entiers. Partez de `np.ones(len(y))`.
          results:
          - ~ 1 1 4 1 1
          - ~ 1 3 1 1 1 1 1
          - ~ 1 1 3 1 1 1 3 1
          - |-
            ~ 1 1 1 1 1 2 2 1
            ~ 1 1 1
          - |-
            ~ 1 1 1 1 1 1 1 1
            ~ 1
          - |-
            ~ 1 1 1 1 1 1 1 7
            ~ 1
          - |-
            ~ 1 1 1 1 1 1 1 4
            ~ 1 4 1 1 1
          - |-
            ~ 1 1 5 1 1 1 1 1
            ~ 1 1 1 1
          - |-
            ~ 1 1 1 1 1 1 1 1
            ~ 1 1 5 5
          - |-
            ~ 1 1 1 2 1 1 1 2
            ~ 2 1
          - |-
            ~ 3 3 1 1 1 3 1 1
            ~ 1 1 1 1 1 1
- value: n0 / n1:.0f
  shows: '29'
- value: 5 * n1 / n0:.2f
  shows: 0,17
- cell: tables.table(
  shows:
    html:
      text: |-
        Sur-échantillonner ou déplacer le seuil, sur le test
        Règle | FN | FP | Coût
        Ratio de 1 | 5 | 394 | 419
        Seuil π | 5 | 391 | 416
        Ratio adapté | 32 | 83 | 243
        Seuil 1/6 | 32 | 83 | 243
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td> <td>
        <tr> <th scope="row"> <td> <td> <td> ×3
- value: regles["Seuil π"].cost(fn=5)
  shows: '416'
- value: regles["Seuil 1/6"].cost(fn=5)
  shows: '243'
- value: 9800 // 200
  shows: '49'
- value: 9800 // 200
  shows: '49'
- value: 9800 // 200
  shows: '49'
- value: 3 / (3 + 9800 / 200):.1%
  shows: 5,8 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: cout-implicite
      kind: numeric
      steps:
      - label: Fausses alertes pour une fraude
        value: 49.0
        written: '49'
        digits: 0
        percent: false
        wrong:
        - value: 1.0
          written: '1'
          message: Ce serait vrai au seuil de 0,5 sans rééquilibrage.
        - value: 50.0
          written: '50'
          message: Divisez l'effectif de la majorité, et non le total, par celui de la minorité.
      - label: Vrai risque
        value: 0.057692308
        written: 5,8 %
        digits: 1
        percent: true
        wrong:
        - value: 0.015306122
          written: 1,5 %
          message: C'est la cote qu'il faut diviser par $m$, et non la probabilité.
        - value: 0.06122449
          written: 6,1 %
          message: C'est la vraie cote. Il reste à la convertir en probabilité.
        - value: 0.99324324
          written: 99,3 %
          message: 'Le modèle surestime déjà la cote : divisez-la par $m$.'
      markdown: |-
        - Fausses alertes pour une fraude : …
        - Vrai risque : …

        <details><summary>Réponse</summary>

        - Fausses alertes pour une fraude : 49
        - Vrai risque : 5,8 %

        </details>
- cell: 'print(f"Précision annoncée : {trompeuse.precision:.0%}")'
  shows:
    printed: |-
      Défauts du test déjà vus : 100%
      Précision annoncée : 87%
- value: trompeuse.precision:.0%
  shows: 87 %
- value: regles["Ratio de 1"].precision:.0%
  shows: 19 %
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: avant-le-decoupage
      kind: choice
      options:
      - text: L'AUC, car les deux classes sont à égalité.
        reason: L'AUC compare un positif et un négatif tirés au hasard, quels que soient les effectifs.
        correct: false
      - text: Aucune, car le tableau ne contient pas de copie.
        reason: Il n'y a pas de copie, mais le test n'a plus la prévalence de la population.
        correct: false
      - text: La précision, car le test manque de négatifs.
        reason: En service, les négatifs seront bien plus nombreux, et les fausses alertes aussi.
        correct: true
      - text: Le rappel, car le test est riche en positifs.
        reason: 'Le rappel se calcule parmi les seuls positifs : leur part dans le test n''y change rien.'
        correct: false
      markdown: |-
        1. L'AUC, car les deux classes sont à égalité.
        2. Aucune, car le tableau ne contient pas de copie.
        3. La précision, car le test manque de négatifs.
        4. Le rappel, car le test est riche en positifs.

        <details><summary>Réponse</summary>

        1. **Faux.** L'AUC compare un positif et un négatif tirés au hasard, quels que soient les effectifs.
        2. **Faux.** Il n'y a pas de copie, mais le test n'a plus la prévalence de la population.
        3. **Vrai.** En service, les négatifs seront bien plus nombreux, et les fausses alertes aussi.
        4. **Faux.** Le rappel se calcule parmi les seuls positifs : leur part dans le test n'y change rien.

        </details>
- cell: print("Majorité réduite :", np.bincount(y_deux))
  shows:
    printed: |-
      Au départ : [6767 233]
      Minorité copiée : [6767 676]
      Majorité réduite : [3380 676]
- value: n1
  shows: '233'
- value: y_sur.sum()
  shows: '676'
- value: n0
  shows: 6 767
- value: len(y_deux) - y_deux.sum()
  shows: 3 380
- cell: tables.scores(
  shows:
    html:
      text: |-
        Sur les plis mis de côté
        Mesure | Pipeline | Poids | Seuil
        Rappel | 62 % | 61 % | 61 %
        Précision | 36 % | 37 % | 37 %
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td> <td>
        <tr> <th scope="row"> <td> <td> <td>
- value: 0.2 * n0 / n1:.1f
  shows: 5,8
