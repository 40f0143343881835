# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: clients.head().round()
  shows:
    html:
      text: |-
        <div> | default | student | balance | income
        0 | 0 | 0 | 730.0 | 44362.0
        1 | 0 | 1 | 817.0 | 12106.0
        2 | 0 | 0 | 1074.0 | 31767.0
        3 | 0 | 0 | 529.0 | 35704.0
        4 | 0 | 0 | 786.0 | 38463.0
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td> <td>
        <tr> <th> <td> <td> <td> <td> ×4
- cell: 'print(f"Exactitude sans modèle : {exactitude_naive:.2%}")'
  shows:
    tags: answer
    printed: |-
      {0: 9667, 1: 333}
      Exactitude sans modèle : 96.67%
- prose: answer
  shows: behind the fold
- value: effectifs[1]
  shows: '333'
- value: exactitude_naive:.2%
  shows: 96,67 %
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: mesurer
      kind: task
      variables:
      - name: effectifs
        read: '[effectifs[0], effectifs[1]]'
        expected: ~ 9667 333
        tolerance: 0.0001
        wrong:
        - value: ~ 0.9667 0.0333
          message: Ce sont des proportions. On demande des nombres de clients.
        - value: ~ 333 9667
          message: 'Vous avez échangé les classes : le défaut est la classe 1.'
      - name: exactitude_naive
        read: exactitude_naive
        expected: 0.9667
        tolerance: 0.0001
        wrong:
        - value: 0.0333
          message: C'est la part des clients sur lesquels cette règle se trompe.
        - value: 96.67
          message: Donnez une proportion entre 0 et 1, et non un pourcentage.
        - value: 9667
          message: C'est un nombre de bonnes réponses, alors que l'exactitude est une proportion.
        - value: 0.96555291
          message: Vous divisez par l'effectif d'une seule classe.
- cell: print("Test          :", np.bincount(y_test))
  shows:
    tags: answer
    printed: |-
      Apprentissage : [7250 250]
      Test : [2417 83]
- prose: answer
  shows: behind the fold
- value: y_app.sum()
  shows: '250'
- value: y_test.sum()
  shows: '83'
- value: 100 / y_test.sum():.1f
  shows: 1,2
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: decouper
      kind: task
      variables:
      - name: X_app
        read: np.shape(X_app)
        expected: ~ 7500 3
        tolerance: 0.0001
        wrong:
        - value: ~ 2500 3
          message: 'L''apprentissage n''a reçu qu''un quart des lignes : c''est la part du test.'
        - value: ~ 8000 3
          message: Votre test contient un cinquième des lignes, et non un quart.
        - value: ~ 7500 4
          message: Découpez X, et non clients, qui contient la classe à prédire.
      - name: X_app
        read: np.asarray(X_app).sum(axis=1)
        expected:
          length: '7500'
          mean: 137090.03
          sample: |-
            ~ 47934.009 39492.967 60268.427 15435.011 42169.468 16098.184 50294.732 27360.168
            ~ 27614.499 17509.807 47431.993 48678.471
        tolerance: 0.0001
        wrong:
        - value:
            length: '7500'
            mean: 137447.53
            sample: |-
              ~ 32244.729 48562.768 44442.548 42856.316 32092.532 33053.367 25057.695 25341.142
              ~ 43758.849 42193.327 21879.491 39007.149
          message: Votre découpage n'est pas stratifié.
        - value:
            length: '7500'
            mean: 136851.6
            sample: |-
              ~ 18307.361 13724.82 31169.108 19169.641 34689.167 37409.003 34278.913 13446.57
              ~ 52100.712 23350.934 18189.56 38462.349
          message: Votre graine n'est pas celle de l'énoncé.
      - name: X_test
        read: np.shape(X_test)
        expected: ~ 2500 3
        tolerance: 0.0001
        wrong:
        - value: ~ 7500
          message: 'Revoyez l''ordre des quatre résultats de train_test_split : les deux parties de X, puis celles de y.'
      - name: X_test
        read: np.asarray(X_test).sum(axis=1)
        expected:
          length: '2500'
          mean: 138248.11
          sample: |-
            ~ 35945.054 41396.491 41119.281 17059.764 35302.532 39658.346 44387.575 41451.03
            ~ 17367.415 10102.103 48012.647 19220.779
        tolerance: 0.0001
      - name: y_app
        read: y_app
        expected:
          length: '7500'
          mean: 0.12973333
          sample: |-
            ~ 0 0 0 0 0 1 0 0
            ~ 0 0 0 0
        tolerance: 0.0001
        wrong:
        - value:
            length: '2500'
            mean: 0.1248
            sample: |-
              ~ 0 0 0 0 1 0 0 0
              ~ 1 0 0 0
          message: 'Revoyez l''ordre des quatre résultats de train_test_split : les deux parties de X, puis celles de y.'
      - name: y_test
        read: y_test
        expected:
          length: '2500'
          mean: 0.1248
          sample: |-
            ~ 0 0 0 0 1 0 0 0
            ~ 1 0 0 0
        tolerance: 0.0001
      - name: plis
        read: '[type(plis).__name__, plis.n_splits, plis.shuffle, plis.random_state]'
        expected: [StratifiedKFold, 5, true, 0]
        tolerance: 0.0001
        wrong:
        - value: [KFold, 5, true, 0]
          message: Un `KFold` ne garde pas la même part de défauts dans chaque pli.
        - value: [StratifiedKFold, 5, false, null]
          message: Vos plis ne mélangent pas les lignes.
        - value: [StratifiedKFold, 5, true, null]
          message: Sans graine, vos plis changeraient d'un modèle à l'autre.
- value: y_app.sum()
  shows: '250'
- value: 10 * y_app.sum()
  shows: 2 500
- value: (y_app == 0).sum()
  shows: 7 250
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: regles-extremes
      kind: numeric
      steps:
      - label: Ne signaler personne
        value: 2500.0
        written: 2 500
        digits: 0
        percent: false
        wrong:
        - value: 250.0
          written: '250'
          message: Chaque défaut manqué coûte 10.
        - value: 3330.0
          written: 3 330
          message: Ne comptez que les lignes d'apprentissage.
        - value: 72500.0
          written: 72 500
          message: 'Vous avez échangé les classes : les défauts sont la minorité.'
      - label: Signaler tout le monde
        value: 7250.0
        written: 7 250
        digits: 0
        percent: false
        wrong:
        - value: 7500.0
          written: 7 500
          message: Signaler un vrai défaut n'est pas une erreur.
        - value: 72500.0
          written: 72 500
          message: Une fausse alerte ne coûte que 1.
      markdown: |-
        - Ne signaler personne : …
        - Signaler tout le monde : …

        <details><summary>Réponse</summary>

        - Ne signaler personne : 2 500
        - Signaler tout le monde : 7 250

        </details>
- cell: sans
  shows:
    tags: answer
    outputs:
    - printed: |-
        Exactitude : 97.32%
        AUC : 0.946
    - html:
        text: |-
          Matrice de confusion au seuil de 0,5
          | Prédiction
          Réalité | Négatif (0) | Positif (1)
          Négatif (0) | <small>VN</small> <b>7 227</b> | <small>FP</small> <b>23</b>
          Positif (1) | <small>FN</small> <b>178</b> | <small>VP</small> <b>72</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="2">
          <tr> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210">
          <tr> <th scope="row"> <td style="background:#d55e0050"> <td style="background:#d55e002a">
- prose: answer
  shows: behind the fold
- value: sans.tp
  shows: '72'
- value: y_app.sum()
  shows: '250'
- value: roc_auc_score(y_app, p_sans):.3f
  shows: 0,946
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: sans-correction
      kind: task
      variables:
      - name: chaine
        read: '[type(e).__name__ for _, e in chaine(''passthrough'', ''passthrough'').steps]'
        expected: [StandardScaler, str, str, LogisticRegression]
        tolerance: 0.0001
        wrong:
        - value: [StandardScaler, LogisticRegression]
          message: Votre pipeline ignore les étapes que reçoit `chaine`.
        - value: [StandardScaler, tuple, LogisticRegression]
          message: Sans l'étoile, les étapes reçues entrent dans le pipeline en un seul bloc.
        - value: [str, str, StandardScaler, LogisticRegression]
          message: La standardisation doit précéder les étapes reçues.
        - value: [str, str, LogisticRegression]
          message: Il manque la standardisation.
      - name: chaine
        read: '[hasattr(type(chaine()), ''fit_resample''), chaine()[-1].solver]'
        expected: [true, newton-cholesky]
        tolerance: 0.0001
        wrong:
        - value: [false, newton-cholesky]
          message: 'Ce pipeline est celui de scikit-learn : il refusera les rééchantillonnages.'
        - value: [true, lbfgs]
          message: Votre régression garde le solveur par défaut. Prenez celui de l'énoncé.
      - name: risques
        read: risques()
        expected:
          length: '7500'
          mean: 0.12954898
          sample: |-
            ~ 0.0022560849 0.017169715 0.0070209701 0.00026725912 9.8809144e-05 0.22378715 0.0010958639 3.820576e-05
            ~ 2.8495913e-05 0.0017093882 0.0060714444 0.0029165852
        tolerance: 0.0001
        wrong:
        - value:
            length: '7500'
            mean: 3.9992
            sample:
            - ~ 0.99774392 0.0022560849
            - ~ 0.98283029 0.017169715
            - ~ 0.99297903 0.0070209701
            - ~ 0.99973274 0.00026725912
            - ~ 0.99990119 9.8809144e-05
            - ~ 0.77621285 0.22378715
            - ~ 0.99890414 0.0010958639
            - ~ 0.99996179 3.820576e-05
            - ~ 0.9999715 2.8495913e-05
            - ~ 0.99829061 0.0017093882
            - ~ 0.99392856 0.0060714444
            - ~ 0.99708341 0.0029165852
          message: 'Vous gardez les deux colonnes : il ne faut que celle du défaut.'
        - value:
            length: '7500'
            mean: 3.869651
            sample: |-
              ~ 0.99774392 0.98283029 0.99297903 0.99973274 0.99990119 0.77621285 0.99890414 0.99996179
              ~ 0.9999715 0.99829061 0.99392856 0.99708341
          message: Vous avez gardé la colonne des bons payeurs.
        - value:
            length: '7500'
            mean: 0.047466667
            sample: |-
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0
          message: Ce sont des classes prédites, et non des probabilités.
        - value:
            length: '7500'
            mean: 0.12961766
            sample: |-
              ~ 0.0020581813 0.015356819 0.0074740317 0.00024082117 0.00010326277 0.21233296 0.001165972 5.1531495e-05
              ~ 2.4106513e-05 0.00158516 0.005983122 0.0028606703
          message: La validation croisée n'utilise pas vos plis.
        - value:
            length: '7500'
            mean: 0.12959517
            sample: |-
              ~ 0.0023516659 0.01698858 0.0081797822 0.00023273676 9.2954961e-05 0.21438995 0.0011453327 4.1102313e-05
              ~ 2.7050594e-05 0.0017002126 0.0055645405 0.0026338421
          message: 'Votre modèle prédit les lignes sur lesquelles il a été ajusté : aucun pli n''est mis de côté.'
      - name: risques
        read: np.mean(risques(__import__('imblearn').under_sampling.RandomUnderSampler(random_state=0))) > 0.1
        expected: true
        tolerance: 0.0001
        wrong:
        - value: false
          message: '`risques` ignore les étapes reçues : transmettez-les à `chaine`.'
      - name: p_sans
        read: p_sans
        expected:
          length: '7500'
          mean: 0.12954898
          sample: |-
            ~ 0.0022560849 0.017169715 0.0070209701 0.00026725912 9.8809144e-05 0.22378715 0.0010958639 3.820576e-05
            ~ 2.8495913e-05 0.0017093882 0.0060714444 0.0029165852
        tolerance: 0.0001
        wrong:
        - value:
            length: '7500'
            mean: 3.9992
            sample:
            - ~ 0.99774392 0.0022560849
            - ~ 0.98283029 0.017169715
            - ~ 0.99297903 0.0070209701
            - ~ 0.99973274 0.00026725912
            - ~ 0.99990119 9.8809144e-05
            - ~ 0.77621285 0.22378715
            - ~ 0.99890414 0.0010958639
            - ~ 0.99996179 3.820576e-05
            - ~ 0.9999715 2.8495913e-05
            - ~ 0.99829061 0.0017093882
            - ~ 0.99392856 0.0060714444
            - ~ 0.99708341 0.0029165852
          message: 'Vous gardez les deux colonnes : il ne faut que celle du défaut.'
        - value:
            length: '7500'
            mean: 3.869651
            sample: |-
              ~ 0.99774392 0.98283029 0.99297903 0.99973274 0.99990119 0.77621285 0.99890414 0.99996179
              ~ 0.9999715 0.99829061 0.99392856 0.99708341
          message: Vous avez gardé la colonne des bons payeurs.
        - value:
            length: '7500'
            mean: 0.047466667
            sample: |-
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0
          message: Ce sont des classes prédites, et non des probabilités.
        - value:
            length: '7500'
            mean: 0.12961766
            sample: |-
              ~ 0.0020581813 0.015356819 0.0074740317 0.00024082117 0.00010326277 0.21233296 0.001165972 5.1531495e-05
              ~ 2.4106513e-05 0.00158516 0.005983122 0.0028606703
          message: La validation croisée n'utilise pas vos plis.
        - value:
            length: '7500'
            mean: 0.12959517
            sample: |-
              ~ 0.0023516659 0.01698858 0.0081797822 0.00023273676 9.2954961e-05 0.21438995 0.0011453327 4.1102313e-05
              ~ 2.7050594e-05 0.0017002126 0.0055645405 0.0026338421
          message: 'Votre modèle prédit les lignes sur lesquelles il a été ajusté : aucun pli n''est mis de côté.'
      - name: exactitude_sans
        read: exactitude_sans
        expected: 0.9732
        tolerance: 0.0001
        wrong:
        - value: 97.32
          message: Donnez une proportion entre 0 et 1, et non un pourcentage.
        - value: 0.75789474
          message: C'est la précision. L'exactitude porte sur tous les clients.
      - name: auc_sans
        read: auc_sans
        expected: 0.94555421
        tolerance: 0.0001
        wrong:
        - value: 0.64241379
          message: L'AUC se calcule sur les probabilités, et non sur les décisions.
        - value: 0.054445793
          message: 'Vous avez échangé les classes : la classe positive est le défaut.'
      words: Comparez cette exactitude à celle de la règle naïve. La matrice et l'AUC donnent-elles la même image du modèle ? Pourquoi ?
      markdown: Comparez cette exactitude à celle de la règle naïve. La matrice et l'AUC donnent-elles la même image du modèle ? Pourquoi ?
- cell: tables.scores(
  shows:
    tags: answer
    outputs:
    - printed: |-
        Sans : AUC 0.946, risque 0.033
        Sur : AUC 0.945, risque 0.204
        Sous : AUC 0.944, risque 0.217
    - html:
        text: |-
          Au seuil de 0,5, sur les plis mis de côté
          Mesure | Sans | Sur | Sous
          Exactitude | 97,3 % | 86,0 % | 85,3 %
          Rappel | 28,8 % | 88,0 % | 88,8 %
          Précision | 75,8 % | 17,7 % | 17,1 %
        markup: |-
          <table class="lesson-table"> <caption>
          <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td> <td> <td>
          <tr> <th scope="row"> <td> <td> <td> ×2
- prose: answer
  shows: behind the fold
- value: sans.recall:.0%
  shows: 29 %
- value: matrices["Sur"].recall:.0%
  shows: 88 %
- value: matrices["Sur"].precision:.0%
  shows: 18 %
- value: p_sur.mean():.0%
  shows: 20 %
- value: y_app.mean():.1%
  shows: 3,3 %
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: equilibrer
      kind: task
      variables:
      - name: p_sur
        read: p_sur
        expected:
          length: '7500'
          mean: 0.80690049
          sample: |-
            ~ 0.057098586 0.33234479 0.15430786 0.0072165435 0.0025746241 0.91826684 0.027887794 0.0011212302
            ~ 0.00099555863 0.058205604 0.14691914 0.076144475
        tolerance: 0.0001
        wrong:
        - value:
            length: '7500'
            mean: 0.12954898
            sample: |-
              ~ 0.0022560849 0.017169715 0.0070209701 0.00026725912 9.8809144e-05 0.22378715 0.0010958639 3.820576e-05
              ~ 2.8495913e-05 0.0017093882 0.0060714444 0.0029165852
          message: 'Rien n''a été rééchantillonné : `risques` doit recevoir la méthode, et la transmettre à `chaine`.'
        - value:
            length: '7500'
            mean: 0.85722267
            sample: |-
              ~ 0.07692622 0.34161472 0.21327038 0.01086777 0.0039894791 0.895404 0.03713792 0.0014091933
              ~ 0.0015054211 0.072168302 0.18672024 0.10639046
          message: Vous avez confondu le sur-échantillonnage et le sous-échantillonnage.
        - value:
            length: '14500'
            mean: 1.9951584
            sample: |-
              ~ 0.060821114 0.0009864149 0.73775834 0.031146162 0.56824646 0.026261998 0.016616683 0.94286704
              ~ 0.54433752 0.94564353 0.69862591 0.7102314
          message: Vous rééchantillonnez avant la validation croisée, ce qui fausse les plis mis de côté. Faites-le dans le pipeline.
        - value:
            length: '7500'
            mean: 0.59841182
            sample: |-
              ~ 0.031596646 0.20128386 0.087890588 0.004256599 0.0015113722 0.83773074 0.01564546 0.00060603057
              ~ 0.00052909492 0.029008968 0.0807682 0.040619975
          message: 'Ce ratio ne met pas les classes à égalité : n''en précisez aucun.'
        - value:
            length: '7500'
            mean: 0.80848735
            sample: |-
              ~ 0.060492511 0.32858271 0.16041723 0.0083092926 0.0028790332 0.9179701 0.025901343 0.0010260548
              ~ 0.00081863854 0.051046366 0.13955178 0.070903373
          message: Votre graine n'est pas celle de l'énoncé.
      - name: p_sous
        read: p_sous
        expected:
          length: '7500'
          mean: 0.85722267
          sample: |-
            ~ 0.07692622 0.34161472 0.21327038 0.01086777 0.0039894791 0.895404 0.03713792 0.0014091933
            ~ 0.0015054211 0.072168302 0.18672024 0.10639046
        tolerance: 0.0001
        wrong:
        - value:
            length: '7500'
            mean: 0.12954898
            sample: |-
              ~ 0.0022560849 0.017169715 0.0070209701 0.00026725912 9.8809144e-05 0.22378715 0.0010958639 3.820576e-05
              ~ 2.8495913e-05 0.0017093882 0.0060714444 0.0029165852
          message: 'Rien n''a été rééchantillonné : `risques` doit recevoir la méthode, et la transmettre à `chaine`.'
        - value:
            length: '7500'
            mean: 0.80690049
            sample: |-
              ~ 0.057098586 0.33234479 0.15430786 0.0072165435 0.0025746241 0.91826684 0.027887794 0.0011212302
              ~ 0.00099555863 0.058205604 0.14691914 0.076144475
          message: Vous avez confondu le sur-échantillonnage et le sous-échantillonnage.
        - value:
            length: '500'
            mean: 1.9969967
            sample: |-
              ~ 0.10709343 0.82803421 0.074275724 0.011414177 0.02995754 0.05812009 0.70650678 0.8188497
              ~ 0.95081308 0.96402769 0.79984482 0.97684773
          message: Vous rééchantillonnez avant la validation croisée, ce qui fausse les plis mis de côté. Faites-le dans le pipeline.
        - value:
            length: '7500'
            mean: 0.61453175
            sample: |-
              ~ 0.037500417 0.21081664 0.11621795 0.0056053084 0.0018570614 0.8191867 0.022199062 0.00055132235
              ~ 0.00081821858 0.034504486 0.10136782 0.053566213
          message: 'Ce ratio ne met pas les classes à égalité : n''en précisez aucun.'
        - value:
            length: '7500'
            mean: 0.82491522
            sample: |-
              ~ 0.071936091 0.33314097 0.20389541 0.0089857277 0.0038897454 0.93488365 0.038158146 0.00083933126
              ~ 0.0023802646 0.076630639 0.15496683 0.080260233
          message: Votre graine n'est pas celle de l'énoncé.
      words: En équilibrant les classes, qu'a-t-on gagné, et qu'a-t-on perdu ?
      markdown: En équilibrant les classes, qu'a-t-on gagné, et qu'a-t-on perdu ?
- cell: plt.show()
  shows:
    tags: answer
    figure:
      alt: 'Trois modèles, au même seuil. En abscisse : Taux de faux positifs. En ordonnée : Rappel. Légende : Sans (AUC = 0.95), Sur (AUC = 0.94), Sous (AUC = 0.94), Sans, seuil de 0,5, Sur, seuil de 0,5, Sous, seuil de 0,5.'
      artists:
        size: ~ 4.6 3.3
        axes:
        - title: Trois modèles, au même seuil
          place: ~ 1 1 0 0
          framed: true
          x:
            label: Taux de faux positifs
            scale: linear
            limits: ~ -0.01 1.01
            ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
            at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
          y:
            label: Rappel
            scale: linear
            limits: ~ -0.01 1.01
            ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
            at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
          legend:
          - Sans (AUC = 0.95)
          - Sur (AUC = 0.94)
          - Sous (AUC = 0.94)
          - Sans, seuil de 0,5
          - Sur, seuil de 0,5
          - Sous, seuil de 0,5
          drawn:
          - type: PathCollection
            label: Sans, seuil de 0,5
            visible: true
            alpha: null
            zorder: ~ 3
            facecolor: '#1f77b4ff'
            edgecolor: '#1f77b4ff'
            linewidth: ~ 1
            linestyle: '[(np.float64(0.0), None)]'
            hatch: null
            sizes: ~ 36
            shape: ~ 0 -0.5 0.13260155 -0.5 0.25978994 -0.44731685 0.35355339 -0.35355339
            x: ~ 0.0031724138
            y: ~ 0.288
          - type: PathCollection
            label: Sur, seuil de 0,5
            visible: true
            alpha: null
            zorder: ~ 3
            facecolor: '#ff7f0eff'
            edgecolor: '#ff7f0eff'
            linewidth: ~ 1
            linestyle: '[(np.float64(0.0), None)]'
            hatch: null
            sizes: ~ 36
            shape: ~ -0.5 -0.5 0.5 -0.5 0.5 0.5 -0.5 0.5
            x: ~ 0.14096552
            y: ~ 0.88
          - type: PathCollection
            label: Sous, seuil de 0,5
            visible: true
            alpha: null
            zorder: ~ 3
            facecolor: '#2ca02cff'
            edgecolor: '#2ca02cff'
            linewidth: ~ 1
            linestyle: '[(np.float64(0.0), None)]'
            hatch: null
            sizes: ~ 36
            shape: ~ 0 0.5 -0.5 -0.5 0.5 -0.5 0 0.5
            x: ~ 0.14827586
            y: ~ 0.888
          - type: Line2D
            label: Sans (AUC = 0.95)
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#1f77b4ff'
            linewidth: ~ 1.5
            linestyle: '-'
            drawstyle: default
            marker: None
            markersize: ~ 6
            markerfacecolor: '#1f77b4ff'
            x: |-
              ~ 0 0 0 0.00013793103 0.00013793103 0.00027586207 0.00027586207 0.0004137931
              ~ 0.0004137931 0.00055172414 0.00055172414 0.00068965517 0.00068965517 0.00082758621 0.00082758621 0.00096551724
              ~ 0.00096551724 0.0012413793 0.0012413793 0.0013793103 0.0013793103 0.0016551724 0.0016551724 0.0017931034
              ~ 0.0017931034 0.0020689655 0.0020689655 0.0022068966 0.0022068966 0.0023448276 0.0023448276 0.0026206897
              ~ 0.0026206897 0.0031724138 0.0031724138 0.0033103448 0.0033103448 0.0037241379 0.0037241379 0.003862069
              ~ 0.003862069 0.004 0.004 0.004137931 0.004137931 0.0042758621 0.0042758621 0.0049655172
              ~ 0.0049655172 0.0056551724 0.0056551724 0.0070344828 0.0070344828 0.0073103448 0.0073103448 0.0077241379
              ~ 0.0077241379 0.007862069 0.007862069 0.008137931 0.008137931 0.0082758621 0.0082758621 0.0088275862
              ~ 0.0088275862 0.0089655172 0.0089655172 0.0096551724 0.0096551724 0.0097931034 0.0097931034 0.010896552
              ~ 0.010896552 0.011310345 0.011310345 0.011586207 0.011586207 0.011724138 0.011724138 0.011862069
              ~ 0.011862069 0.013793103 0.013793103 0.013931034 0.013931034 0.014068966 0.014068966 0.014206897
              ~ 0.014206897 0.015034483 0.015034483 0.015172414 0.015172414 0.016827586 0.016827586 0.016965517
              ~ 0.016965517 0.017931034 0.017931034 0.02 0.02 0.020275862 0.020275862 0.021241379
              ~ 0.021241379 0.02137931 0.02137931 0.021655172 0.021655172 0.021793103 0.021793103 0.022896552
              ~ 0.022896552 0.023586207 0.023586207 0.024137931 0.024137931 0.024965517 0.024965517 0.02537931
              ~ 0.02537931 0.025655172 0.025655172 0.025931034 0.025931034 0.026482759 0.026482759 0.026896552
              ~ 0.026896552 0.028137931 0.028137931 0.029241379 0.029241379 0.030068966 0.030068966 0.030344828
              ~ 0.030344828 0.031172414 0.031172414 0.031310345 0.031310345 0.033931034 0.033931034 0.034482759
              ~ 0.034482759 0.03462069 0.03462069 0.034758621 0.034758621 0.036689655 0.036689655 0.037103448
              ~ 0.037103448 0.037655172 0.037655172 0.039586207 0.039586207 0.04 0.04 0.040413793
              ~ 0.040413793 0.040689655 0.040689655 0.041655172 0.041655172 0.045241379 0.045241379 0.046482759
              ~ 0.046482759 0.046758621 0.046758621 0.047862069 0.047862069 0.048551724 0.048551724 0.049517241
              ~ 0.049517241 0.052413793 0.052413793 0.052551724 0.052551724 0.053655172 0.053655172 0.055172414
              ~ 0.055172414 0.057241379 0.057241379 0.05737931 0.05737931 0.058068966 0.058068966 0.061655172
              ~ 0.061655172 0.067034483 0.067034483 0.067172414 0.067172414 0.070206897 0.070206897 0.074482759
              ~ 0.074482759 0.074758621 0.074758621 0.075172414 0.075172414 0.079862069 0.079862069 0.080413793
              ~ 0.080413793 0.082482759 0.082482759 0.083586207 0.083586207 0.087586207 0.087586207 0.088
              ~ 0.088 0.090068966 0.090068966 0.09062069 0.09062069 0.094896552 0.094896552 0.097241379
              ~ 0.097241379 0.098344828 0.098344828 0.09862069 0.09862069 0.10262069 0.10262069 0.10344828
              ~ 0.10344828 0.10551724 0.10551724 0.10675862 0.10675862 0.10951724 0.10951724 0.11144828
              ~ 0.11144828 0.11296552 0.11296552 0.11627586 0.11627586 0.11696552 0.11696552 0.12317241
              ~ 0.12317241 0.12331034 0.12331034 0.12537931 0.12537931 0.12662069 0.12662069 0.1302069
              ~ 0.1302069 0.13062069 0.13062069 0.1417931 0.1417931 0.144 0.144 0.14868966
              ~ 0.14868966 0.14882759 0.14882759 0.16193103 0.16193103 0.16951724 0.16951724 0.17158621
              ~ 0.17158621 0.17862069 0.17862069 0.18717241 0.18717241 0.19089655 0.19089655 0.2057931
              ~ 0.2057931 0.21075862 0.21075862 0.21296552 0.21296552 0.21310345 0.21310345 0.23144828
              ~ 0.23144828 0.23255172 0.23255172 0.23572414 0.23572414 0.23655172 0.23655172 0.244
              ~ 0.244 0.25696552 0.25696552 0.26468966 0.26468966 0.29062069 0.29062069 0.2942069
              ~ 0.2942069 0.31613793 0.31613793 0.32110345 0.32110345 0.336 0.336 0.35434483
              ~ 0.35434483 0.36675862 0.36675862 0.40744828 0.40744828 0.58082759 0.58082759 1
            y: |-
              ~ 0 0.004 0.012 0.012 0.036 0.036 0.048 0.048
              ~ 0.056 0.056 0.088 0.088 0.148 0.148 0.156 0.156
              ~ 0.164 0.164 0.184 0.184 0.2 0.2 0.204 0.204
              ~ 0.244 0.244 0.268 0.268 0.272 0.272 0.276 0.276
              ~ 0.28 0.28 0.288 0.288 0.304 0.304 0.324 0.324
              ~ 0.332 0.332 0.336 0.336 0.34 0.34 0.348 0.348
              ~ 0.356 0.356 0.372 0.372 0.376 0.376 0.388 0.388
              ~ 0.392 0.392 0.396 0.396 0.408 0.408 0.412 0.412
              ~ 0.42 0.42 0.432 0.432 0.436 0.436 0.44 0.44
              ~ 0.444 0.444 0.456 0.456 0.46 0.46 0.464 0.464
              ~ 0.468 0.468 0.472 0.472 0.484 0.484 0.488 0.488
              ~ 0.492 0.492 0.496 0.496 0.5 0.5 0.504 0.504
              ~ 0.508 0.508 0.512 0.512 0.516 0.516 0.52 0.52
              ~ 0.524 0.524 0.528 0.528 0.532 0.532 0.536 0.536
              ~ 0.544 0.544 0.548 0.548 0.552 0.552 0.556 0.556
              ~ 0.56 0.56 0.568 0.568 0.576 0.576 0.58 0.58
              ~ 0.584 0.584 0.588 0.588 0.592 0.592 0.596 0.596
              ~ 0.6 0.6 0.604 0.604 0.608 0.608 0.612 0.612
              ~ 0.616 0.616 0.624 0.624 0.632 0.632 0.636 0.636
              ~ 0.64 0.64 0.644 0.644 0.648 0.648 0.652 0.652
              ~ 0.66 0.66 0.664 0.664 0.668 0.668 0.672 0.672
              ~ 0.676 0.676 0.68 0.68 0.684 0.684 0.688 0.688
              ~ 0.692 0.692 0.696 0.696 0.7 0.7 0.708 0.708
              ~ 0.712 0.712 0.716 0.716 0.72 0.72 0.724 0.724
              ~ 0.732 0.732 0.736 0.736 0.74 0.74 0.744 0.744
              ~ 0.748 0.748 0.752 0.752 0.756 0.756 0.768 0.768
              ~ 0.772 0.772 0.78 0.78 0.784 0.784 0.788 0.788
              ~ 0.792 0.792 0.796 0.796 0.8 0.8 0.804 0.804
              ~ 0.808 0.808 0.812 0.812 0.82 0.82 0.824 0.824
              ~ 0.828 0.828 0.832 0.832 0.836 0.836 0.84 0.84
              ~ 0.844 0.844 0.848 0.848 0.852 0.852 0.856 0.856
              ~ 0.86 0.86 0.864 0.864 0.868 0.868 0.872 0.872
              ~ 0.876 0.876 0.88 0.88 0.884 0.884 0.888 0.888
              ~ 0.892 0.892 0.896 0.896 0.9 0.9 0.904 0.904
              ~ 0.908 0.908 0.912 0.912 0.916 0.916 0.92 0.92
              ~ 0.924 0.924 0.928 0.928 0.932 0.932 0.936 0.936
              ~ 0.94 0.94 0.944 0.944 0.948 0.948 0.952 0.952
              ~ 0.956 0.956 0.96 0.96 0.964 0.964 0.968 0.968
              ~ 0.972 0.972 0.976 0.976 0.98 0.98 0.984 0.984
              ~ 0.988 0.988 0.992 0.992 0.996 0.996 1 1
          - type: Line2D
            label: Sur (AUC = 0.94)
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#ff7f0eff'
            linewidth: ~ 1.5
            linestyle: '-'
            drawstyle: default
            marker: None
            markersize: ~ 6
            markerfacecolor: '#ff7f0eff'
            x: |-
              ~ 0 0 0 0.00013793103 0.00013793103 0.00027586207 0.00027586207 0.0004137931
              ~ 0.0004137931 0.00068965517 0.00068965517 0.00082758621 0.00082758621 0.00096551724 0.00096551724 0.0011034483
              ~ 0.0011034483 0.0012413793 0.0012413793 0.0013793103 0.0013793103 0.0015172414 0.0015172414 0.0016551724
              ~ 0.0016551724 0.0019310345 0.0019310345 0.0020689655 0.0020689655 0.0024827586 0.0024827586 0.0026206897
              ~ 0.0026206897 0.0027586207 0.0027586207 0.0028965517 0.0028965517 0.0030344828 0.0030344828 0.0033103448
              ~ 0.0033103448 0.0037241379 0.0037241379 0.004137931 0.004137931 0.0056551724 0.0056551724 0.0059310345
              ~ 0.0059310345 0.0064827586 0.0064827586 0.0067586207 0.0067586207 0.0070344828 0.0070344828 0.0073103448
              ~ 0.0073103448 0.008137931 0.008137931 0.0082758621 0.0082758621 0.0086896552 0.0086896552 0.0088275862
              ~ 0.0088275862 0.0091034483 0.0091034483 0.0095172414 0.0095172414 0.0096551724 0.0096551724 0.010206897
              ~ 0.010206897 0.011034483 0.011034483 0.011448276 0.011448276 0.011862069 0.011862069 0.012
              ~ 0.012 0.012827586 0.012827586 0.013655172 0.013655172 0.013793103 0.013793103 0.014068966
              ~ 0.014068966 0.014344828 0.014344828 0.014482759 0.014482759 0.015310345 0.015310345 0.015586207
              ~ 0.015586207 0.015862069 0.015862069 0.016275862 0.016275862 0.017655172 0.017655172 0.019724138
              ~ 0.019724138 0.020689655 0.020689655 0.021103448 0.021103448 0.021655172 0.021655172 0.022482759
              ~ 0.022482759 0.023586207 0.023586207 0.024275862 0.024275862 0.024689655 0.024689655 0.024965517
              ~ 0.024965517 0.025241379 0.025241379 0.025655172 0.025655172 0.027034483 0.027034483 0.027586207
              ~ 0.027586207 0.028137931 0.028137931 0.029517241 0.029517241 0.031172414 0.031172414 0.031310345
              ~ 0.031310345 0.032 0.032 0.032137931 0.032137931 0.032827586 0.032827586 0.033655172
              ~ 0.033655172 0.034206897 0.034206897 0.036551724 0.036551724 0.038068966 0.038068966 0.038344828
              ~ 0.038344828 0.038896552 0.038896552 0.039034483 0.039034483 0.040551724 0.040551724 0.04137931
              ~ 0.04137931 0.041517241 0.041517241 0.044275862 0.044275862 0.044689655 0.044689655 0.045103448
              ~ 0.045103448 0.045241379 0.045241379 0.045517241 0.045517241 0.046758621 0.046758621 0.047724138
              ~ 0.047724138 0.050068966 0.050068966 0.053241379 0.053241379 0.057103448 0.057103448 0.058206897
              ~ 0.058206897 0.058482759 0.058482759 0.060551724 0.060551724 0.061793103 0.061793103 0.063586207
              ~ 0.063586207 0.066068966 0.066068966 0.067310345 0.067310345 0.06937931 0.06937931 0.073517241
              ~ 0.073517241 0.074758621 0.074758621 0.075724138 0.075724138 0.078206897 0.078206897 0.078896552
              ~ 0.078896552 0.079172414 0.079172414 0.079862069 0.079862069 0.083724138 0.083724138 0.085517241
              ~ 0.085517241 0.08662069 0.08662069 0.086896552 0.086896552 0.090206897 0.090206897 0.091448276
              ~ 0.091448276 0.091586207 0.091586207 0.092827586 0.092827586 0.09462069 0.09462069 0.096
              ~ 0.096 0.097517241 0.097517241 0.098896552 0.098896552 0.10082759 0.10082759 0.10096552
              ~ 0.10096552 0.10248276 0.10248276 0.10427586 0.10427586 0.11144828 0.11144828 0.11406897
              ~ 0.11406897 0.11737931 0.11737931 0.11806897 0.11806897 0.12606897 0.12606897 0.12744828
              ~ 0.12744828 0.13186207 0.13186207 0.13310345 0.13310345 0.13986207 0.13986207 0.14041379
              ~ 0.14041379 0.1422069 0.1422069 0.14344828 0.14344828 0.14965517 0.14965517 0.15268966
              ~ 0.15268966 0.164 0.164 0.1662069 0.1662069 0.16855172 0.16855172 0.17737931
              ~ 0.17737931 0.19641379 0.19641379 0.20703448 0.20703448 0.20827586 0.20827586 0.212
              ~ 0.212 0.21365517 0.21365517 0.22565517 0.22565517 0.23048276 0.23048276 0.23117241
              ~ 0.23117241 0.23365517 0.23365517 0.24275862 0.24275862 0.25296552 0.25296552 0.26372414
              ~ 0.26372414 0.268 0.268 0.29255172 0.29255172 0.29641379 0.29641379 0.31751724
              ~ 0.31751724 0.34331034 0.34331034 0.35862069 0.35862069 0.364 0.364 0.38537931
              ~ 0.38537931 0.42082759 0.42082759 0.61627586 0.61627586 1
            y: |-
              ~ 0 0.004 0.008 0.008 0.02 0.02 0.056 0.056
              ~ 0.064 0.064 0.112 0.112 0.12 0.12 0.124 0.124
              ~ 0.18 0.18 0.196 0.196 0.208 0.208 0.228 0.228
              ~ 0.252 0.252 0.26 0.26 0.264 0.264 0.276 0.276
              ~ 0.284 0.284 0.288 0.288 0.3 0.3 0.308 0.308
              ~ 0.312 0.312 0.328 0.328 0.332 0.332 0.352 0.352
              ~ 0.356 0.356 0.36 0.36 0.364 0.364 0.372 0.372
              ~ 0.376 0.376 0.392 0.392 0.396 0.396 0.4 0.4
              ~ 0.412 0.412 0.42 0.42 0.428 0.428 0.444 0.444
              ~ 0.452 0.452 0.456 0.456 0.464 0.464 0.468 0.468
              ~ 0.472 0.472 0.476 0.476 0.48 0.48 0.484 0.484
              ~ 0.488 0.488 0.492 0.492 0.5 0.5 0.504 0.504
              ~ 0.508 0.508 0.512 0.512 0.516 0.516 0.52 0.52
              ~ 0.524 0.524 0.528 0.528 0.532 0.532 0.536 0.536
              ~ 0.54 0.54 0.544 0.544 0.548 0.548 0.552 0.552
              ~ 0.56 0.56 0.564 0.564 0.572 0.572 0.576 0.576
              ~ 0.58 0.58 0.584 0.584 0.588 0.588 0.592 0.592
              ~ 0.596 0.596 0.604 0.604 0.608 0.608 0.612 0.612
              ~ 0.616 0.616 0.62 0.62 0.624 0.624 0.628 0.628
              ~ 0.632 0.632 0.636 0.636 0.644 0.644 0.648 0.648
              ~ 0.652 0.652 0.656 0.656 0.66 0.66 0.664 0.664
              ~ 0.668 0.668 0.672 0.672 0.676 0.676 0.688 0.688
              ~ 0.692 0.692 0.696 0.696 0.704 0.704 0.708 0.708
              ~ 0.712 0.712 0.716 0.716 0.72 0.72 0.728 0.728
              ~ 0.732 0.732 0.736 0.736 0.74 0.74 0.748 0.748
              ~ 0.752 0.752 0.756 0.756 0.76 0.76 0.764 0.764
              ~ 0.768 0.768 0.772 0.772 0.776 0.776 0.78 0.78
              ~ 0.784 0.784 0.788 0.788 0.792 0.792 0.796 0.796
              ~ 0.8 0.8 0.804 0.804 0.808 0.808 0.812 0.812
              ~ 0.816 0.816 0.82 0.82 0.824 0.824 0.828 0.828
              ~ 0.832 0.832 0.836 0.836 0.84 0.84 0.844 0.844
              ~ 0.848 0.848 0.852 0.852 0.856 0.856 0.86 0.86
              ~ 0.864 0.864 0.868 0.868 0.872 0.872 0.876 0.876
              ~ 0.88 0.88 0.884 0.884 0.888 0.888 0.892 0.892
              ~ 0.896 0.896 0.9 0.9 0.904 0.904 0.908 0.908
              ~ 0.912 0.912 0.916 0.916 0.92 0.92 0.924 0.924
              ~ 0.928 0.928 0.932 0.932 0.936 0.936 0.94 0.94
              ~ 0.944 0.944 0.948 0.948 0.952 0.952 0.956 0.956
              ~ 0.96 0.96 0.964 0.964 0.968 0.968 0.972 0.972
              ~ 0.976 0.976 0.98 0.98 0.984 0.984 0.988 0.988
              ~ 0.992 0.992 0.996 0.996 1 1
          - type: Line2D
            label: Sous (AUC = 0.94)
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#2ca02cff'
            linewidth: ~ 1.5
            linestyle: '-'
            drawstyle: default
            marker: None
            markersize: ~ 6
            markerfacecolor: '#2ca02cff'
            x: |-
              ~ 0 0 0 0.00013793103 0.00013793103 0.00027586207 0.00027586207 0.0004137931
              ~ 0.0004137931 0.00055172414 0.00055172414 0.00068965517 0.00068965517 0.00082758621 0.00082758621 0.0011034483
              ~ 0.0011034483 0.0012413793 0.0012413793 0.0013793103 0.0013793103 0.0015172414 0.0015172414 0.0016551724
              ~ 0.0016551724 0.0017931034 0.0017931034 0.0019310345 0.0019310345 0.0023448276 0.0023448276 0.0026206897
              ~ 0.0026206897 0.0027586207 0.0027586207 0.0034482759 0.0034482759 0.0035862069 0.0035862069 0.003862069
              ~ 0.003862069 0.0042758621 0.0042758621 0.0046896552 0.0046896552 0.0051034483 0.0051034483 0.0053793103
              ~ 0.0053793103 0.0056551724 0.0056551724 0.0059310345 0.0059310345 0.0060689655 0.0060689655 0.0064827586
              ~ 0.0064827586 0.0073103448 0.0073103448 0.0074482759 0.0074482759 0.0075862069 0.0075862069 0.008137931
              ~ 0.008137931 0.0097931034 0.0097931034 0.010758621 0.010758621 0.011034483 0.011034483 0.011172414
              ~ 0.011172414 0.011862069 0.011862069 0.012 0.012 0.012275862 0.012275862 0.012413793
              ~ 0.012413793 0.012689655 0.012689655 0.013103448 0.013103448 0.014482759 0.014482759 0.015310345
              ~ 0.015310345 0.016 0.016 0.016137931 0.016137931 0.016551724 0.016551724 0.017517241
              ~ 0.017517241 0.017931034 0.017931034 0.018344828 0.018344828 0.020275862 0.020275862 0.020413793
              ~ 0.020413793 0.021655172 0.021655172 0.022344828 0.022344828 0.022896552 0.022896552 0.023172414
              ~ 0.023172414 0.026206897 0.026206897 0.026758621 0.026758621 0.027172414 0.027172414 0.027310345
              ~ 0.027310345 0.027724138 0.027724138 0.028275862 0.028275862 0.02937931 0.02937931 0.029517241
              ~ 0.029517241 0.029655172 0.029655172 0.030068966 0.030068966 0.030206897 0.030206897 0.030482759
              ~ 0.030482759 0.030896552 0.030896552 0.036137931 0.036137931 0.036275862 0.036275862 0.038482759
              ~ 0.038482759 0.039448276 0.039448276 0.039586207 0.039586207 0.040689655 0.040689655 0.041931034
              ~ 0.041931034 0.042344828 0.042344828 0.042758621 0.042758621 0.042896552 0.042896552 0.043034483
              ~ 0.043034483 0.043172414 0.043172414 0.043724138 0.043724138 0.045517241 0.045517241 0.046482759
              ~ 0.046482759 0.047448276 0.047448276 0.048275862 0.048275862 0.048551724 0.048551724 0.050068966
              ~ 0.050068966 0.050206897 0.050206897 0.050344828 0.050344828 0.050758621 0.050758621 0.052689655
              ~ 0.052689655 0.056965517 0.056965517 0.057517241 0.057517241 0.060551724 0.060551724 0.064965517
              ~ 0.064965517 0.066068966 0.066068966 0.067034483 0.067034483 0.067310345 0.067310345 0.070482759
              ~ 0.070482759 0.07062069 0.07062069 0.071862069 0.071862069 0.072137931 0.072137931 0.076275862
              ~ 0.076275862 0.080413793 0.080413793 0.08262069 0.08262069 0.083586207 0.083586207 0.084689655
              ~ 0.084689655 0.085103448 0.085103448 0.088 0.088 0.088275862 0.088275862 0.088413793
              ~ 0.088413793 0.089517241 0.089517241 0.092275862 0.092275862 0.093655172 0.093655172 0.098482759
              ~ 0.098482759 0.10124138 0.10124138 0.10151724 0.10151724 0.10648276 0.10648276 0.10855172
              ~ 0.10855172 0.11062069 0.11062069 0.11627586 0.11627586 0.12248276 0.12248276 0.12524138
              ~ 0.12524138 0.13075862 0.13075862 0.13324138 0.13324138 0.13655172 0.13655172 0.13710345
              ~ 0.13710345 0.14027586 0.14027586 0.14096552 0.14096552 0.14813793 0.14813793 0.15158621
              ~ 0.15158621 0.1542069 0.1542069 0.16386207 0.16386207 0.17393103 0.17393103 0.19558621
              ~ 0.19558621 0.20193103 0.20193103 0.20275862 0.20275862 0.20744828 0.20744828 0.21144828
              ~ 0.21144828 0.22275862 0.22275862 0.22827586 0.22827586 0.22924138 0.22924138 0.23503448
              ~ 0.23503448 0.24537931 0.24537931 0.24634483 0.24634483 0.24882759 0.24882759 0.25131034
              ~ 0.25131034 0.25365517 0.25365517 0.264 0.264 0.27434483 0.27434483 0.29544828
              ~ 0.29544828 0.29931034 0.29931034 0.31158621 0.31158621 0.34027586 0.34027586 0.39682759
              ~ 0.39682759 0.40731034 0.40731034 0.40993103 0.40993103 0.61834483 0.61834483 1
            y: |-
              ~ 0 0.004 0.012 0.012 0.028 0.028 0.052 0.052
              ~ 0.06 0.06 0.072 0.072 0.128 0.128 0.14 0.14
              ~ 0.16 0.16 0.192 0.192 0.204 0.204 0.212 0.212
              ~ 0.224 0.224 0.248 0.248 0.264 0.264 0.268 0.268
              ~ 0.272 0.272 0.3 0.3 0.312 0.312 0.316 0.316
              ~ 0.32 0.32 0.328 0.328 0.34 0.34 0.352 0.352
              ~ 0.356 0.356 0.36 0.36 0.364 0.364 0.372 0.372
              ~ 0.376 0.376 0.384 0.384 0.392 0.392 0.404 0.404
              ~ 0.416 0.416 0.42 0.42 0.424 0.424 0.428 0.428
              ~ 0.432 0.432 0.44 0.44 0.444 0.444 0.448 0.448
              ~ 0.46 0.46 0.464 0.464 0.472 0.472 0.48 0.48
              ~ 0.492 0.492 0.496 0.496 0.504 0.504 0.508 0.508
              ~ 0.512 0.512 0.516 0.516 0.52 0.52 0.524 0.524
              ~ 0.528 0.528 0.536 0.536 0.544 0.544 0.548 0.548
              ~ 0.552 0.552 0.556 0.556 0.56 0.56 0.568 0.568
              ~ 0.572 0.572 0.576 0.576 0.58 0.58 0.584 0.584
              ~ 0.588 0.588 0.592 0.592 0.596 0.596 0.604 0.604
              ~ 0.608 0.608 0.612 0.612 0.616 0.616 0.62 0.62
              ~ 0.624 0.624 0.628 0.628 0.632 0.632 0.636 0.636
              ~ 0.64 0.64 0.644 0.644 0.648 0.648 0.652 0.652
              ~ 0.656 0.656 0.668 0.668 0.672 0.672 0.676 0.676
              ~ 0.68 0.68 0.684 0.684 0.688 0.688 0.692 0.692
              ~ 0.696 0.696 0.7 0.7 0.704 0.704 0.708 0.708
              ~ 0.712 0.712 0.716 0.716 0.72 0.72 0.724 0.724
              ~ 0.728 0.728 0.732 0.732 0.736 0.736 0.74 0.74
              ~ 0.744 0.744 0.752 0.752 0.756 0.756 0.76 0.76
              ~ 0.764 0.764 0.768 0.768 0.772 0.772 0.776 0.776
              ~ 0.78 0.78 0.784 0.784 0.788 0.788 0.792 0.792
              ~ 0.796 0.796 0.8 0.8 0.812 0.812 0.816 0.816
              ~ 0.82 0.82 0.828 0.828 0.832 0.832 0.836 0.836
              ~ 0.84 0.84 0.844 0.844 0.848 0.848 0.852 0.852
              ~ 0.856 0.856 0.86 0.86 0.868 0.868 0.872 0.872
              ~ 0.876 0.876 0.88 0.88 0.884 0.884 0.888 0.888
              ~ 0.892 0.892 0.896 0.896 0.9 0.9 0.904 0.904
              ~ 0.908 0.908 0.912 0.912 0.916 0.916 0.92 0.92
              ~ 0.924 0.924 0.928 0.928 0.932 0.932 0.936 0.936
              ~ 0.94 0.94 0.944 0.944 0.948 0.948 0.952 0.952
              ~ 0.956 0.956 0.96 0.96 0.964 0.964 0.968 0.968
              ~ 0.972 0.972 0.976 0.976 0.98 0.98 0.984 0.984
              ~ 0.988 0.988 0.992 0.992 0.996 0.996 1 1
- prose: answer
  shows: behind the fold
- value: sans.recall:.2f
  shows: 0,29
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: courbes-roc
      kind: task
      variables:
      - name: points
        read: points
        expected:
          Sans: ~ 0.0031724138 0.288
          Sur: ~ 0.14096552 0.88
          Sous: ~ 0.14827586 0.888
        tolerance: 0.0001
        wrong:
        - value:
            Sans: ~ 0.288 0.0031724138
            Sur: ~ 0.88 0.14096552
            Sous: ~ 0.888 0.14827586
          message: 'Vos couples sont à l''envers : l''abscisse vient en premier.'
        - value:
            Sans: ~ 0.99682759 0.288
            Sur: ~ 0.85903448 0.88
            Sous: ~ 0.85172414 0.888
          message: Votre abscisse est la spécificité, et non le taux de faux positifs.
        - value:
            Sans: ~ 23 72
            Sur: ~ 1022 220
            Sous: ~ 1075 222
          message: Ce sont des nombres de clients. Une courbe ROC porte des taux.
        - value:
            Sans: ~ 0.0031724138 0.75789474
            Sur: ~ 0.14096552 0.17713366
            Sous: ~ 0.14827586 0.17116423
          message: Votre ordonnée est la précision, et non le rappel.
        - value:
            Sans: ~ 0.0030666667 0.288
            Sur: ~ 0.13626667 0.88
            Sous: ~ 0.14333333 0.888
          message: Le taux de faux positifs ne se calcule pas sur tous les clients.
        - value:
            Sans: ~ 0.24210526 0.288
            Sur: ~ 0.82286634 0.88
            Sous: ~ 0.82883577 0.888
          message: Le taux de faux positifs ne se calcule pas parmi les clients signalés.
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: lire-les-courbes
      kind: choice
      options:
      - text: Les trois modèles annoncent à chaque client presque la même probabilité de défaut.
        reason: Ils ordonnent les clients aussi bien les uns que les autres, mais leurs risques moyens sont très différents.
        correct: false
      - text: Les modèles rééquilibrés distinguent bien mieux les défauts des bons payeurs.
        reason: Mieux distinguer les classes donnerait une courbe plus haute, et pas seulement un autre point.
        correct: false
      - text: Au seuil de 0,5, les erreurs des trois modèles coûteront presque autant à la banque.
        reason: Le coût dépend du point choisi sur la courbe, que l'AUC ignore.
        correct: false
      - text: À un autre seuil, le modèle sans correction aurait presque la matrice des autres.
        reason: Les trois points sont presque sur la même courbe, et c'est le seuil qui fait passer de l'un à l'autre.
        correct: true
      markdown: |-
        1. Les trois modèles annoncent à chaque client presque la même probabilité de défaut.
        2. Les modèles rééquilibrés distinguent bien mieux les défauts des bons payeurs.
        3. Au seuil de 0,5, les erreurs des trois modèles coûteront presque autant à la banque.
        4. À un autre seuil, le modèle sans correction aurait presque la matrice des autres.

        <details><summary>Réponse</summary>

        1. **Faux.** Ils ordonnent les clients aussi bien les uns que les autres, mais leurs risques moyens sont très différents.
        2. **Faux.** Mieux distinguer les classes donnerait une courbe plus haute, et pas seulement un autre point.
        3. **Faux.** Le coût dépend du point choisi sur la courbe, que l'AUC ignore.
        4. **Vrai.** Les trois points sont presque sur la même courbe, et c'est le seuil qui fait passer de l'un à l'autre.

        </details>
- cell: couts
  shows:
    tags: answer
    html:
      text: |-
        <div> | Sur | Sous
        ratio | |
        0.05 | 1639 | 1639
        0.10 | 1354 | 1349
        0.20 | 1165 | 1159
        0.35 | 1154 | 1150
        0.50 | 1163 | 1158
        1.00 | 1322 | 1355
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th>
        <tr> <th> <th> <th>
        <tbody> <tr> <th> <td> <td>
        <tr> <th> <td> <td> ×5
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: ratios
      kind: task
      variables:
      - name: couts
        read: sorted(map(str, couts.columns))
        expected: [Sous, Sur]
        tolerance: 0.0001
        wrong:
        - value: ['0.05', '0.1', '0.2', '0.35', '0.5', '1.0']
          message: 'Votre tableau est transposé : il faut une ligne par ratio.'
        - value: [Sous, Sur, ratio]
          message: Les ratios doivent former l'index de `couts`, et non une colonne.
      - name: couts
        read: sorted(couts.index)
        expected: ~ 0.05 0.1 0.2 0.35 0.5 1
        tolerance: 0.0001
        wrong:
        - value: ~ 0 1 2 3 4 5
          message: Les ratios doivent former l'index de `couts`.
        - value: ['0.05', '0.1', '0.2', '0.35', '0.5', '1.0']
          message: Dans l'index, les ratios doivent être des nombres, et non des textes.
      - name: couts
        read: couts.sort_index()
        expected:
        - Sur: 1639
          Sous: 1639
        - Sur: 1354
          Sous: 1349
        - Sur: 1165
          Sous: 1159
        - Sur: 1154
          Sous: 1150
        - Sur: 1163
          Sous: 1158
        - Sur: 1322
          Sous: 1355
        tolerance: 0.0001
        wrong:
        - value:
          - Sur: 550
            Sous: 550
          - Sur: 1561
            Sous: 1511
          - Sur: 3037
            Sous: 3076
          - Sur: 4907
            Sous: 4669
          - Sur: 6284
            Sous: 6234
          - Sur: 10250
            Sous: 10778
          message: 'Vous avez échangé les prix : c''est le défaut manqué, le faux négatif, qui coûte cher.'
        - value:
          - Sur: 199
            Sous: 199
          - Sur: 265
            Sous: 260
          - Sur: 382
            Sous: 385
          - Sur: 551
            Sous: 529
          - Sur: 677
            Sous: 672
          - Sur: 1052
            Sous: 1103
          message: Vous comptez les erreurs, sans tenir compte de leur prix.
        - value:
          - Sous: 1639
            Sur: 1639
          - Sous: 1354
            Sur: 1349
          - Sous: 1165
            Sur: 1159
          - Sous: 1154
            Sur: 1150
          - Sous: 1163
            Sur: 1158
          - Sous: 1322
            Sur: 1355
          message: Vous avez échangé les deux méthodes.
        - value:
          - Sur: 1322
            Sous: 1355
          - Sur: 1322
            Sous: 1355
          - Sur: 1322
            Sous: 1355
          - Sur: 1322
            Sous: 1355
          - Sur: 1322
            Sous: 1355
          - Sur: 1322
            Sous: 1355
          message: 'Toutes vos lignes sont égales : le ratio n''est pas transmis aux méthodes.'
- cell: plt.show()
  shows:
    tags: answer
    figure:
      alt: 'Le coût selon le ratio, sur les plis mis de côté. En abscisse : Ratio minorité / majorité. En ordonnée : Coût total. Légende : Sur, Sous, Sans correction, Meilleur ratio.'
      artists:
        size: ~ 4.6 3.3
        axes:
        - title: Le coût selon le ratio, sur les plis mis de côté
          place: ~ 1 1 0 0
          framed: true
          x:
            label: Ratio minorité / majorité
            scale: linear
            limits: ~ 0.0025 1.0475
            ticks: 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
            at: ~ 0 0.2 0.4 0.6 0.8 1 1.2
          y:
            label: Coût total
            scale: linear
            limits: ~ 1117.35 1835.65
            ticks: 1100 ; 1200 ; 1300 ; 1400 ; 1500 ; 1600 ; 1700 ; 1800 ; 1900
            at: |-
              ~ 1100 1200 1300 1400 1500 1600 1700 1800
              ~ 1900
          legend: [Sur, Sous, Sans correction, Meilleur ratio]
          drawn:
          - type: Line2D
            label: Sur
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#1f77b4ff'
            linewidth: ~ 1.5
            linestyle: '-'
            drawstyle: default
            marker: o
            markersize: ~ 6
            markerfacecolor: '#1f77b4ff'
            x: ~ 0.05 0.1 0.2 0.35 0.5 1
            y: ~ 1639 1354 1165 1154 1163 1322
          - type: Line2D
            label: Sous
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#ff7f0eff'
            linewidth: ~ 1.5
            linestyle: --
            drawstyle: default
            marker: ^
            markersize: ~ 6
            markerfacecolor: '#ff7f0eff'
            x: ~ 0.05 0.1 0.2 0.35 0.5 1
            y: ~ 1639 1349 1159 1150 1158 1355
          - type: Line2D
            label: Sans correction
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#808080ff'
            linewidth: ~ 1.5
            linestyle: '-'
            drawstyle: default
            marker: None
            markersize: ~ 6
            markerfacecolor: '#808080ff'
            x: ~ 0 1
            y: ~ 1803 1803
          - type: Line2D
            label: Meilleur ratio
            visible: true
            alpha: null
            zorder: ~ 2
            color: '#808080ff'
            linewidth: ~ 1.5
            linestyle: ':'
            drawstyle: default
            marker: None
            markersize: ~ 6
            markerfacecolor: '#808080ff'
            x: ~ 0.35 0.35
            y: ~ 0 1
- prose: answer
  shows: behind the fold
- value: cout(p_sans)
  shows: 1 803
- value: couts["Sur"].min()
  shows: 1 154
- value: couts["Sur"].idxmin():.2f
  shows: 0,35
- value: couts["Sur"][1.0]
  shows: 1 322
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: meilleur-ratio
      kind: task
      variables:
      - name: meilleur
        read: round(meilleur, 6)
        expected: 0.35
        tolerance: 0.0001
        wrong:
        - value: 1154
          message: C'est le coût le plus bas. On demande le ratio qui le donne.
        - value: 3
          message: C'est la position d'une ligne, et non son ratio.
        - value: 0.05
          message: C'est le ratio qui coûte le plus.
      words: Comparez le coût du meilleur ratio à celui de l'égalité, puis à celui du modèle sans correction. Que vaut, jusqu'ici, le conseil du consultant ?
      markdown: Comparez le coût du meilleur ratio à celui de l'égalité, puis à celui du modèle sans correction. Que vaut, jusqu'ici, le conseil du consultant ?
- value: n1
  shows: '250'
- value: n0
  shows: 7 250
- value: 10 * n1 / n0:.3f
  shows: 0,345
- value: 1 / 11:.3f
  shows: 0,091
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: prevoir-le-creux
      kind: numeric
      steps:
      - label: Ratio
        value: 0.34482759
        written: 0,345
        digits: 3
        percent: false
        wrong:
        - value: 0.1
          written: 0,100
          message: Vous n'avez utilisé que les coûts. Le ratio dépend aussi des effectifs.
        - value: 10.0
          written: 10,000
          message: C'est le facteur par lequel il faut multiplier le ratio de départ.
        - value: 0.034482759
          written: 0,034
          message: C'est le ratio de départ. Il reste à tenir compte des coûts.
        - value: 0.33333333
          written: 0,333
          message: Divisez par l'effectif de la majorité, et non par le total.
        - value: 2.9
          written: 2,900
          message: Vous avez échangé minorité et majorité.
      - label: Seuil
        value: 0.090909091
        written: 0,091
        digits: 3
        percent: false
        wrong:
        - value: 0.1
          written: 0,100
          message: C'est la cote du seuil. Divisez par la somme des deux coûts.
        - value: 0.90909091
          written: 0,909
          message: 'Vous avez échangé les coûts : un défaut cher demande un seuil bas.'
        - value: 0.033333333
          written: 0,033
          message: La prévalence est le seuil qui correspond au ratio de 1.
      markdown: |-
        - Ratio : …
        - Seuil : …

        <details><summary>Réponse</summary>

        - Ratio : 0,345
        - Seuil : 0,091

        </details>
- cell: plt.show()
  shows:
    tags: answer
    outputs:
    - printed: 'Coût à ce seuil : 1145'
    - figure:
        alt: 'Le coût selon le seuil, sur les plis mis de côté. En abscisse : Seuil. En ordonnée : Coût total. Légende : Seuil déduit des coûts, Minimum.'
        artists:
          size: ~ 4.6 3.3
          axes:
          - title: Le coût selon le seuil, sur les plis mis de côté
            place: ~ 1 1 0 0
            framed: true
            x:
              label: Seuil
              scale: linear
              limits: ~ -0.05 1.05
              ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
              at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
            y:
              label: Coût total
              scale: linear
              limits: ~ 813.5 7556.5
              ticks: 0 ; 1000 ; 2000 ; 3000 ; 4000 ; 5000 ; 6000 ; 7000 ; 8000
              at: |-
                ~ 0 1000 2000 3000 4000 5000 6000 7000
                ~ 8000
            legend: [Seuil déduit des coûts, Minimum]
            drawn:
            - type: Line2D
              visible: true
              alpha: null
              zorder: ~ 2
              color: '#1f77b4ff'
              linewidth: ~ 1.5
              linestyle: '-'
              drawstyle: default
              marker: None
              markersize: ~ 6
              markerfacecolor: '#1f77b4ff'
              x: |-
                ~ 0 0.01 0.02 0.03 0.04 0.05 0.06 0.07
                ~ 0.08 0.09 0.1 0.11 0.12 0.13 0.14 0.15
                ~ 0.16 0.17 0.18 0.19 0.2 0.21 0.22 0.23
                ~ 0.24 0.25 0.26 0.27 0.28 0.29 0.3 0.31
                ~ 0.32 0.33 0.34 0.35 0.36 0.37 0.38 0.39
                ~ 0.4 0.41 0.42 0.43 0.44 0.45 0.46 0.47
                ~ 0.48 0.49 0.5 0.51 0.52 0.53 0.54 0.55
                ~ 0.56 0.57 0.58 0.59 0.6 0.61 0.62 0.63
                ~ 0.64 0.65 0.66 0.67 0.68 0.69 0.7 0.71
                ~ 0.72 0.73 0.74 0.75 0.76 0.77 0.78 0.79
                ~ 0.8 0.81 0.82 0.83 0.84 0.85 0.86 0.87
                ~ 0.88 0.89 0.9 0.91 0.92 0.93 0.94 0.95
                ~ 0.96 0.97 0.98 0.99 1
              y: |-
                ~ 7250 2095 1585 1358 1244 1194 1159 1160
                ~ 1171 1152 1131 1120 1148 1137 1145 1153
                ~ 1173 1176 1218 1230 1242 1250 1305 1320
                ~ 1344 1357 1358 1350 1354 1363 1378 1429
                ~ 1420 1434 1462 1474 1487 1539 1586 1611
                ~ 1615 1649 1647 1665 1661 1718 1747 1757
                ~ 1764 1784 1803 1821 1828 1836 1855 1875
                ~ 1885 1895 1903 1913 1943 1963 2003 2012
                ~ 2010 2049 2059 2079 2098 2097 2126 2135
                ~ 2195 2195 2205 2225 2255 2265 2284 2294
                ~ 2294 2304 2334 2344 2373 2383 2383 2382
                ~ 2412 2412 2411 2431 2451 2461 2471 2470
                ~ 2480 2490 2500 2500 2500
            - type: Line2D
              label: Seuil déduit des coûts
              visible: true
              alpha: null
              zorder: ~ 2
              color: '#ff7f0eff'
              linewidth: ~ 1.5
              linestyle: None
              drawstyle: default
              marker: o
              markersize: ~ 6
              markerfacecolor: '#ff7f0eff'
              x: ~ 0.090909091
              y: ~ 1145
            - type: Line2D
              label: Minimum
              visible: true
              alpha: null
              zorder: ~ 2
              color: '#000000ff'
              linewidth: ~ 1.5
              linestyle: None
              drawstyle: default
              marker: x
              markersize: ~ 6
              markerfacecolor: '#000000ff'
              x: ~ 0.11
              y: ~ 1120
- prose: answer
  shows: behind the fold
- value: cout(p_sans, seuil)
  shows: 1 145
- value: couts.min().min()
  shows: 1 150
- value: couts.size
  shows: '12'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: seuil
      kind: task
      variables:
      - name: seuil
        read: seuil
        expected: 0.090909091
        tolerance: 0.0001
        wrong:
        - value: 0.1
          message: C'est la cote du seuil, et non une probabilité.
        - value: 0.90909091
          message: 'Vous avez échangé les coûts : un tel seuil ferait manquer presque tous les défauts.'
        - value: 0.11
          message: C'est le minimum observé sur ces données. On demande le seuil que donnent les seuls coûts.
        - value: 0.033333333
          message: C'est la prévalence, qui ne tient aucun compte des coûts.
        - value: 0.09
          message: 'Vous avez arrondi le seuil : écrivez son calcul.'
        - value: 0.091
          message: 'Vous avez arrondi le seuil : écrivez son calcul.'
      - name: cout_seuil
        read: cout_seuil
        expected: 1145
        tolerance: 0.0001
        wrong:
        - value: 1803
          message: 'C''est le coût au seuil habituel : le vôtre n''a pas été appliqué.'
        - value: 4817
          message: 'Vous avez échangé les prix : c''est le défaut manqué, le faux négatif, qui coûte cher.'
        - value: 542
          message: Vous comptez les erreurs, sans tenir compte de leur prix.
        - value: 3062
          message: Vous appliquez le seuil au modèle sur-échantillonné. Reprenez `p_sans`.
      - name: courbe
        read: list(courbe.values() if isinstance(courbe, dict) else courbe)
        expected:
          length: '101'
          mean: 7148.0
          sample: |-
            ~ 7250 1152 1218 1350 1487 1718 1855 2012
            ~ 2195 2304 2411 2500
        tolerance: 0.0001
        wrong:
        - value:
            length: '101'
            mean: 6787.9109
            sample: |-
              ~ 72500 4887 2478 1422 812 449 334 320
              ~ 269 270 251 250
          message: 'Vous avez échangé les prix : c''est le défaut manqué, le faux négatif, qui coûte cher.'
        - value:
            length: '101'
            mean: 1266.901
            sample: |-
              ~ 7250 549 336 252 209 197 199 212
              ~ 224 234 242 250
          message: Vous comptez les erreurs, sans tenir compte de leur prix.
        - value:
            length: '100'
            mean: 7144.48
            sample: |-
              ~ 7250 1152 1218 1350 1487 1718 1855 2012
              ~ 2195 2304 2411 2500
          message: Il manque le dernier seuil, 1.
        - value:
            length: '101'
            mean: 4511.9802
            sample: |-
              ~ 1145 1145 1145 1145 1145 1145 1145 1145
              ~ 1145 1145 1145 1145
          message: 'Tous vos coûts sont égaux : le seuil ne varie pas dans la boucle.'
      words: Comparez le coût de votre seuil à ceux de l'étape 6. Est-il loin du minimum de la courbe ?
      markdown: Comparez le coût de votre seuil à ceux de l'étape 6. Est-il loin du minimum de la courbe ?
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: corriger
      kind: code
      function: corriger
      calls:
      - corriger(np.array([0.2, 0.5, 0.9]), 1.0, 900, 100)
      - corriger(np.array([0.2, 0.5, 0.9]), 0.25, 2000, 50)
      solution: |-
        import numpy as np


        def corriger(p, ratio, n0, n1):
            """Les probabilités ramenées à la vraie prévalence."""
            cote = p / (1 - p) / (ratio * n0 / n1)
            return cote / (1 + cote)
      starter: |-
        import numpy as np


        def corriger(p, ratio, n0, n1):
            """Les probabilités ramenées à la vraie prévalence."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def corriger(p, ratio, n0, n1):
              return p / (ratio * n0 / n1)
        message: C'est la cote qu'il faut diviser, et non la probabilité.
      - source: |-
          import numpy as np


          def corriger(p, ratio, n0, n1):
              cote = p / (1 - p) * (ratio * n0 / n1)
              return cote / (1 + cote)
        message: Vous gonflez encore les risques. Divisez la cote par le facteur.
      - source: |-
          import numpy as np


          def corriger(p, ratio, n0, n1):
              return p / (1 - p) / (ratio * n0 / n1)
        message: Vous renvoyez une cote. Il reste à la convertir en probabilité.
      - source: |-
          import numpy as np


          def corriger(p, ratio, n0, n1):
              cote = p / (1 - p) * n1 / n0
              return cote / (1 + cote)
        message: Votre correction ne vaut que pour un ratio de 1.
      markdown: |-
        Résultats attendus :

        - `corriger(np.array([0.2, 0.5, 0.9]), 1.0, 900, 100)` : `np.array([0.027027, 0.1, 0.5])`
        - `corriger(np.array([0.2, 0.5, 0.9]), 0.25, 2000, 50)` : `np.array([0.0243902, 0.0909091, 0.473684])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def corriger(p, ratio, n0, n1):
            """Les probabilités ramenées à la vraie prévalence."""
            cote = p / (1 - p) / (ratio * n0 / n1)
            return cote / (1 + cote)
        ```

        </details>
      check:
        name: corriger
        cases:
        - call: corriger(np.array([0.2, 0.5, 0.9]), 1.0, 900, 100)
          expected: ~ 0.027027027 0.1 0.5
        - call: corriger(np.array([0.2, 0.5, 0.9]), 0.25, 2000, 50)
          expected: ~ 0.024390244 0.090909091 0.47368421
        hidden:
        - call: corriger(np.array([0.64, 0.51, 0.27, 0.31, 0.05, 0.08]), 0.2, 2319, 125)
          expected: ~ 0.32392861 0.21906313 0.090646856 0.10800731 0.013986483 0.022899225
        - call: corriger(np.array([0.91, 0.5, 0.61, 0.97, 0.73]), 0.7, 5303, 92)
          expected: ~ 0.20037864 0.024184433 0.037317825 0.44485875 0.062799985
        - call: corriger(np.array([0.28, 0.81, 0.67, 0.01, 0.4, 0.85]), 0.65, 1172, 119)
          expected: ~ 0.057268965 0.39973956 0.24078593 0.0015753827 0.094317191 0.46954786
        - call: corriger(np.array([0.84, 0.18, 0.09, 0.86, 0.03]), 0.65, 1551, 58)
          expected: ~ 0.23197349 0.012471286 0.0056576994 0.26112312 0.0017761527
        - call: corriger(np.array([0.42, 0.4, 0.03, 0.01]), 0.3, 967, 107)
          expected: ~ 0.21078997 0.19736235 0.011278711 0.0037118108
        - call: corriger(np.array([0.65, 0.26, 0.61, 0.76]), 0.5, 4633, 149)
          expected: ~ 0.10670707 0.022099889 0.091408745 0.16921698
        - call: corriger(np.array([0.98, 0.38, 0.68, 0.95, 0.65, 0.84]), 0.75, 6602, 70)
          expected: ~ 0.40923462 0.0085902607 0.029165237 0.21173287 0.025582997 0.069091935
        - call: corriger(np.array([0.14, 0.58, 0.72, 0.84, 0.53, 0.38]), 0.45, 4325, 83)
          expected: ~ 0.0068945262 0.055616851 0.09882423 0.18293451 0.045883737 0.025472151
        mistakes:
        - message: C'est la cote qu'il faut diviser, et non la probabilité.
          results:
          - ~ 0.022222222 0.055555556 0.1
          - ~ 0.02 0.05 0.09
          - ~ 0.17248814 0.13745149 0.072768435 0.083548944 0.013475636 0.021561018
          - ~ 0.022553272 0.012391908 0.015118127 0.024040301 0.018092185
          - ~ 0.043738514 0.12652927 0.10466002 0.0015620898 0.062483591 0.13277763
          - ~ 0.048326142 0.010355602 0.0051778009 0.049476764 0.0017259336
          - ~ 0.1549121 0.14753533 0.01106515 0.0036883833
          - ~ 0.041808763 0.016723505 0.039235916 0.048884092
          - ~ 0.013854388 0.0053721095 0.0096132485 0.013430274 0.0091891346 0.011875189
          - ~ 0.005970456 0.024734746 0.030705202 0.035822736 0.022602441 0.016205523
        - message: Vous gonflez encore les risques. Divisez la cote par le facteur.
          results:
          - ~ 0.69230769 0.9 0.98780488
          - ~ 0.71428571 0.90909091 0.98901099
          - ~ 0.86835639 0.79431676 0.57847521 0.62504565 0.16337889 0.24393836
          - ~ 0.99755485 0.97581557 0.98440177 0.99923408 0.99091665
          - ~ 0.71342948 0.96465354 0.92855791 0.06073604 0.81016697 0.97317322
          - ~ 0.98916047 0.79233889 0.63222972 0.99072137 0.34962921
          - ~ 0.66253766 0.64380826 0.077364814 0.026656008
          - ~ 0.96652491 0.84525998 0.96050096 0.98009241
          - ~ 0.99971157 0.97745419 0.9933912 0.99925649 0.99244521 0.99731444
          - ~ 0.7924125 0.97004344 0.98368596 0.99194238 0.96355985 0.93494599
        - message: Vous renvoyez une cote. Il reste à la convertir en probabilité.
          results:
          - ~ 0.027777778 0.11111111 1
          - ~ 0.025 0.1 0.9
          - ~ 0.47913373 0.28051324 0.099682787 0.12108543 0.01418488 0.023435889
          - ~ 0.25059191 0.024783815 0.038764429 0.80134335 0.067008093
          - ~ 0.060747936 0.66594354 0.31715156 0.0015778685 0.10413932 0.88518421
          - ~ 0.30203839 0.012628783 0.0056898911 0.35340546 0.001779313
          - ~ 0.26708983 0.24589222 0.011407371 0.0037256397
          - ~ 0.11945361 0.022599331 0.10060491 0.20368372
          - ~ 0.69271938 0.0086646927 0.030041402 0.26860547 0.02625467 0.074219933
          - ~ 0.0069423907 0.058892253 0.10966144 0.2238921 0.048090299 0.026137941
        - message: Votre correction ne vaut que pour un ratio de 1.
          results:
          - ~ 0.027027027 0.1 0.5
          - ~ 0.0062111801 0.024390244 0.18367347
          - ~ 0.087446985 0.053122344 0.01954686 0.023644485 0.0028289503 0.0046653106
          - ~ 0.14923617 0.017052827 0.026418239 0.35936053 0.044804099
          - ~ 0.037986228 0.30209672 0.1709147 0.0010245637 0.063399041 0.36522838
          - ~ 0.16410671 0.0081418745 0.0036848013 0.18680249 0.0011552174
          - ~ 0.074182899 0.068699839 0.0034105397 0.0011164441
          - ~ 0.056360568 0.01117341 0.047893306 0.092428744
          - ~ 0.3419059 0.0064565614 0.022034589 0.16767524 0.019310755 0.052729751
          - ~ 0.0031143464 0.025817316 0.047026976 0.091529696 0.021182238 0.011625335
- prose: answer
  shows: behind the fold
- value: cout_seuil
  shows: 1 145
- value: couts["Sur"].min()
  shows: 1 154
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: choisir
      kind: task
      words: D'après la validation croisée, quelle règle retenez-vous, et pourquoi ?
      markdown: D'après la validation croisée, quelle règle retenez-vous, et pourquoi ?
- cell: tables.table(
  shows:
    tags: answer
    html:
      text: |-
        Sur le jeu de test
        Règle | FN | FP | Coût
        Sans correction | 56 | 14 | 574
        Égalité | 5 | 326 | 376
        Meilleur ratio | 14 | 142 | 282
        Seuil déplacé | 14 | 142 | 282
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td> <td>
        <tr> <th scope="row"> <td> <td> <td> ×2
        <tr class="highlight-row"> <th scope="row"> <td> <td> <td>
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: tester
      kind: task
      variables:
      - name: final
        read: final
        expected:
          Sans correction: 574
          Égalité: 376
          Meilleur ratio: 282
          Seuil déplacé: 282
        tolerance: 0.0001
        wrong:
        - value:
            Sans correction: 574
            Égalité: 376
            Meilleur ratio: 282
            Seuil déplacé: 574
          message: 'La dernière règle est restée au seuil habituel : `predict` ne connaît pas le vôtre.'
        - value:
            Sans correction: 574
            Égalité: 376
            Meilleur ratio: 376
            Seuil déplacé: 282
          message: 'La troisième règle met les classes à égalité : le ratio n''a pas été transmis.'
        - value:
            Sans correction: 196
            Égalité: 3265
            Meilleur ratio: 1434
            Seuil déplacé: 1434
          message: 'Vous avez échangé les prix : c''est le défaut manqué, le faux négatif, qui coûte cher.'
        - value:
            Sans correction: 70
            Égalité: 331
            Meilleur ratio: 156
            Seuil déplacé: 156
          message: Vous comptez les erreurs, sans tenir compte de leur prix.
        - value:
            Sans correction: 1772
            Égalité: 1302
            Meilleur ratio: 1147
            Seuil déplacé: 1138
          message: Vous mesurez les coûts sur les lignes d'apprentissage, et non sur le test.
        - value:
            Sans correction: 554
            Égalité: 380
            Meilleur ratio: 279
            Seuil déplacé: 278
          message: Vos modèles ont été ajustés sur toutes les lignes, test compris.
        - value:
            Sans correction: 554
            Égalité: 338
            Meilleur ratio: 269
            Seuil déplacé: 276
          message: Vos modèles ont été ajustés sur le test, qui ne doit servir qu'à les juger.
- prose: answer
  shows: behind the fold
- value: seuil:.1%
  shows: 9,1 %
- value: len(y_test)
  shows: 2 500
- value: bilan["Seuil déplacé"].tp
  shows: '69'
- value: y_test.sum()
  shows: '83'
- value: bilan["Seuil déplacé"].fp
  shows: '142'
- value: final["Seuil déplacé"]
  shows: '282'
- value: final["Sans correction"]
  shows: '574'
- value: final["Égalité"]
  shows: '376'
- value: final["Meilleur ratio"]
  shows: '282'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: conclure
      kind: task
      words: La banque doit-elle suivre le conseil du consultant ? Recommandez-lui une règle en quelques phrases, avec son coût et les limites de vos chiffres.
      markdown: La banque doit-elle suivre le conseil du consultant ? Recommandez-lui une règle en quelques phrases, avec son coût et les limites de vos chiffres.
- value: 1 / 21:.3f
  shows: 0,048
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: nouveaux-couts
      kind: choice
      options:
      - text: Équilibrer les classes, et garder le même seuil de décision.
        reason: 'L''équilibrage gonfle déjà tous les risques : avec un seuil aussi bas, elle signalerait bien trop de clients.'
        correct: false
      - text: Donner le poids 20 aux défauts, et abaisser aussi le seuil.
        reason: Les coûts seraient comptés deux fois, dans les poids et dans le seuil.
        correct: false
      - text: Garder le même modèle, et abaisser le seuil de décision.
        reason: Les coûts n'interviennent que dans le seuil.
        correct: true
      - text: Garder le même modèle, et relever le seuil de décision.
        reason: Elle manquerait davantage de défauts, alors qu'ils coûtent plus cher qu'avant.
        correct: false
      markdown: |-
        1. Équilibrer les classes, et garder le même seuil de décision.
        2. Donner le poids 20 aux défauts, et abaisser aussi le seuil.
        3. Garder le même modèle, et abaisser le seuil de décision.
        4. Garder le même modèle, et relever le seuil de décision.

        <details><summary>Réponse</summary>

        1. **Faux.** L'équilibrage gonfle déjà tous les risques : avec un seuil aussi bas, elle signalerait bien trop de clients.
        2. **Faux.** Les coûts seraient comptés deux fois, dans les poids et dans le seuil.
        3. **Vrai.** Les coûts n'interviennent que dans le seuil.
        4. **Faux.** Elle manquerait davantage de défauts, alors qu'ils coûtent plus cher qu'avant.

        </details>
