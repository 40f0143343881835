# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: print(brut.iloc[0].to_string())
  shows:
    printed: |-
      344 manchots
      species Adelie
      island Torgersen
      bill_length_mm 39.1
      bill_depth_mm 18.7
      flipper_length_mm 181.0
      body_mass_g 3750.0
      sex male
      year 2007
- cell: effectifs.to_frame()
  shows:
    tags: answer
    outputs:
    - printed: |-
        bill_length_mm 2
        bill_depth_mm 2
        flipper_length_mm 2
        body_mass_g 2
        sex 11
    - html:
        text: |-
          <div> | count
          species |
          Adelie | 146
          Gentoo | 119
          Chinstrap | 68
          </div>
        markup: |-
          <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th>
          <tr> <th> <th>
          <tbody> <tr> <th> <td>
          <tr> <th> <td> ×2
- prose: answer
  shows: behind the fold
- value: manquantes["sex"]
  shows: '11'
- value: manquantes["body_mass_g"]
  shows: '2'
- value: 1 - len(manchots) / len(brut):.0%
  shows: 3 %
- value: len(manchots)
  shows: '333'
- value: effectifs["Chinstrap"]
  shows: '68'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: nettoyer
      kind: task
      variables:
      - name: manquantes
        read: manquantes
        expected:
          species: 0
          island: 0
          bill_length_mm: 2
          bill_depth_mm: 2
          flipper_length_mm: 2
          body_mass_g: 2
          sex: 11
          year: 0
        tolerance: 0.0001
        wrong:
        - value:
            species: 344
            island: 344
            bill_length_mm: 342
            bill_depth_mm: 342
            flipper_length_mm: 342
            body_mass_g: 342
            sex: 333
            year: 344
          message: Vous comptez les valeurs présentes, et non celles qui manquent.
        - value:
            species: 344
            island: 344
            bill_length_mm: 344
            bill_depth_mm: 344
            flipper_length_mm: 344
            body_mass_g: 344
            sex: 344
            year: 344
          message: '`count` compte aussi bien les `False` que les `True`. Faites une somme.'
        - value: 19
          message: C'est le total du tableau. Il faut un nombre par colonne.
        - value:
            bill_length_mm: 2
            bill_depth_mm: 2
            flipper_length_mm: 2
            body_mass_g: 2
            sex: 11
          message: Gardez les huit colonnes, même celles où il ne manque rien.
        - value:
            species: 0
            island: 0
            bill_length_mm: 0
            bill_depth_mm: 0
            flipper_length_mm: 0
            body_mass_g: 0
            sex: 0
            year: 0
          message: Vous comptez après le nettoyage. Si vous avez modifié `brut`, exécutez de nouveau la première cellule.
      - name: manchots
        read: manchots
        expected:
          length: '333'
          mean: 26410.047
          sample:
          - species: Adelie
            island: Torgersen
            bill_length_mm: 39.1
            bill_depth_mm: 18.7
            flipper_length_mm: 181.0
            body_mass_g: 3750.0
            sex: male
            year: 2007
          - species: Adelie
            island: Dream
            bill_length_mm: 40.9
            bill_depth_mm: 18.9
            flipper_length_mm: 184.0
            body_mass_g: 3900.0
            sex: male
            year: 2007
          - species: Adelie
            island: Biscoe
            bill_length_mm: 37.6
            bill_depth_mm: 17.0
            flipper_length_mm: 185.0
            body_mass_g: 3600.0
            sex: female
            year: 2008
          - species: Adelie
            island: Dream
            bill_length_mm: 35.7
            bill_depth_mm: 18.0
            flipper_length_mm: 202.0
            body_mass_g: 3550.0
            sex: female
            year: 2008
          - species: Adelie
            island: Torgersen
            bill_length_mm: 35.7
            bill_depth_mm: 17.0
            flipper_length_mm: 189.0
            body_mass_g: 3350.0
            sex: female
            year: 2009
          - species: Adelie
            island: Dream
            bill_length_mm: 39.2
            bill_depth_mm: 18.6
            flipper_length_mm: 190.0
            body_mass_g: 4250.0
            sex: male
            year: 2009
          - species: Gentoo
            island: Biscoe
            bill_length_mm: 46.5
            bill_depth_mm: 14.5
            flipper_length_mm: 213.0
            body_mass_g: 4400.0
            sex: female
            year: 2007
          - species: Gentoo
            island: Biscoe
            bill_length_mm: 48.5
            bill_depth_mm: 14.1
            flipper_length_mm: 220.0
            body_mass_g: 5300.0
            sex: male
            year: 2008
          - species: Gentoo
            island: Biscoe
            bill_length_mm: 49.1
            bill_depth_mm: 14.5
            flipper_length_mm: 212.0
            body_mass_g: 4625.0
            sex: female
            year: 2009
          - species: Gentoo
            island: Biscoe
            bill_length_mm: 48.1
            bill_depth_mm: 15.1
            flipper_length_mm: 209.0
            body_mass_g: 5500.0
            sex: male
            year: 2009
          - species: Chinstrap
            island: Dream
            bill_length_mm: 50.5
            bill_depth_mm: 19.6
            flipper_length_mm: 201.0
            body_mass_g: 4050.0
            sex: male
            year: 2007
          - species: Chinstrap
            island: Dream
            bill_length_mm: 45.5
            bill_depth_mm: 17.0
            flipper_length_mm: 196.0
            body_mass_g: 3500.0
            sex: female
            year: 2008
        tolerance: 0.0001
        wrong:
        - value:
            length: '344'
            mean: 26310.338
            sample:
            - species: Adelie
              island: Torgersen
              bill_length_mm: 39.1
              bill_depth_mm: 18.7
              flipper_length_mm: 181.0
              body_mass_g: 3750.0
              sex: male
              year: 2007
            - species: Adelie
              island: Biscoe
              bill_length_mm: 40.5
              bill_depth_mm: 18.9
              flipper_length_mm: 180.0
              body_mass_g: 3950.0
              sex: male
              year: 2007
            - species: Adelie
              island: Biscoe
              bill_length_mm: 36.5
              bill_depth_mm: 16.6
              flipper_length_mm: 181.0
              body_mass_g: 2850.0
              sex: female
              year: 2008
            - species: Adelie
              island: Dream
              bill_length_mm: 36.9
              bill_depth_mm: 18.6
              flipper_length_mm: 189.0
              body_mass_g: 3500.0
              sex: female
              year: 2008
            - species: Adelie
              island: Torgersen
              bill_length_mm: 38.6
              bill_depth_mm: 17.0
              flipper_length_mm: 188.0
              body_mass_g: 2900.0
              sex: female
              year: 2009
            - species: Adelie
              island: Dream
              bill_length_mm: 39.0
              bill_depth_mm: 18.7
              flipper_length_mm: 185.0
              body_mass_g: 3650.0
              sex: male
              year: 2009
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 46.5
              bill_depth_mm: 14.5
              flipper_length_mm: 213.0
              body_mass_g: 4400.0
              sex: female
              year: 2007
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 48.5
              bill_depth_mm: 14.1
              flipper_length_mm: 220.0
              body_mass_g: 5300.0
              sex: male
              year: 2008
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 49.1
              bill_depth_mm: 14.5
              flipper_length_mm: 212.0
              body_mass_g: 4625.0
              sex: female
              year: 2009
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 48.1
              bill_depth_mm: 15.1
              flipper_length_mm: 209.0
              body_mass_g: 5500.0
              sex: male
              year: 2009
            - species: Chinstrap
              island: Dream
              bill_length_mm: 45.9
              bill_depth_mm: 17.1
              flipper_length_mm: 190.0
              body_mass_g: 3575.0
              sex: female
              year: 2007
            - species: Chinstrap
              island: Dream
              bill_length_mm: 45.5
              bill_depth_mm: 17.0
              flipper_length_mm: 196.0
              body_mass_g: 3500.0
              sex: female
              year: 2008
          message: 'Toutes les lignes sont encore là : `dropna` renvoie un nouveau tableau, qu''il faut ranger dans `manchots`.'
        - value: null
          message: Avec `inplace=True`, `dropna` modifie le tableau et ne renvoie rien. Retirez cet argument, et rechargez `brut`.
        - value:
            length: '344'
            mean: 8358.9041
            sample:
            - species: Adelie
              island: Torgersen
              year: 2007
            - species: Adelie
              island: Biscoe
              year: 2007
            - species: Adelie
              island: Biscoe
              year: 2008
            - species: Adelie
              island: Dream
              year: 2008
            - species: Adelie
              island: Torgersen
              year: 2009
            - species: Adelie
              island: Dream
              year: 2009
            - species: Gentoo
              island: Biscoe
              year: 2007
            - species: Gentoo
              island: Biscoe
              year: 2008
            - species: Gentoo
              island: Biscoe
              year: 2009
            - species: Gentoo
              island: Biscoe
              year: 2009
            - species: Chinstrap
              island: Dream
              year: 2007
            - species: Chinstrap
              island: Dream
              year: 2008
          message: Vous avez retiré des colonnes. Ce sont les lignes incomplètes qui doivent partir.
        - value:
            length: '342'
            mean: 26506.116
            sample:
            - species: Adelie
              island: Torgersen
              bill_length_mm: 39.1
              bill_depth_mm: 18.7
              flipper_length_mm: 181.0
              body_mass_g: 3750.0
              sex: male
              year: 2007
            - species: Adelie
              island: Dream
              bill_length_mm: 39.5
              bill_depth_mm: 16.7
              flipper_length_mm: 178.0
              body_mass_g: 3250.0
              sex: female
              year: 2007
            - species: Adelie
              island: Biscoe
              bill_length_mm: 37.6
              bill_depth_mm: 19.1
              flipper_length_mm: 194.0
              body_mass_g: 3750.0
              sex: male
              year: 2008
            - species: Adelie
              island: Dream
              bill_length_mm: 38.3
              bill_depth_mm: 19.2
              flipper_length_mm: 189.0
              body_mass_g: 3950.0
              sex: male
              year: 2008
            - species: Adelie
              island: Torgersen
              bill_length_mm: 37.3
              bill_depth_mm: 20.5
              flipper_length_mm: 199.0
              body_mass_g: 3775.0
              sex: male
              year: 2009
            - species: Adelie
              island: Dream
              bill_length_mm: 39.2
              bill_depth_mm: 18.6
              flipper_length_mm: 190.0
              body_mass_g: 4250.0
              sex: male
              year: 2009
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 46.3
              bill_depth_mm: 15.8
              flipper_length_mm: 215.0
              body_mass_g: 5050.0
              sex: male
              year: 2007
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 45.1
              bill_depth_mm: 14.4
              flipper_length_mm: 210.0
              body_mass_g: 4400.0
              sex: female
              year: 2008
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 52.5
              bill_depth_mm: 15.6
              flipper_length_mm: 221.0
              body_mass_g: 5450.0
              sex: male
              year: 2009
            - species: Gentoo
              island: Biscoe
              bill_length_mm: 50.5
              bill_depth_mm: 15.2
              flipper_length_mm: 216.0
              body_mass_g: 5000.0
              sex: female
              year: 2009
            - species: Chinstrap
              island: Dream
              bill_length_mm: 50.3
              bill_depth_mm: 20.0
              flipper_length_mm: 197.0
              body_mass_g: 3300.0
              sex: male
              year: 2007
            - species: Chinstrap
              island: Dream
              bill_length_mm: 50.8
              bill_depth_mm: 18.5
              flipper_length_mm: 201.0
              body_mass_g: 4450.0
              sex: male
              year: 2009
          message: 'Il reste des trous : une ligne complète l''est dans toutes les colonnes.'
      - name: effectifs
        read: np.sort(np.ravel(list(effectifs.values()) if isinstance(effectifs, dict) else effectifs))
        expected: ~ 68 119 146
        tolerance: 0.0001
        wrong:
        - value: ~ 68 124 152
          message: Vous comptez les oiseaux de `brut`, avant le nettoyage.
        - value: ~ 0.2042042 0.35735736 0.43843844
          message: Ce sont des proportions. On demande des nombres d'oiseaux.
      words: Perd-on beaucoup de données ? Dans quel cas serait-il risqué de retirer ainsi les lignes incomplètes ?
      markdown: Perd-on beaucoup de données ? Dans quel cas serait-il risqué de retirer ainsi les lignes incomplètes ?
- cell: print("\n".join(X.columns))
  shows:
    tags: answer
    outputs:
    - html:
        text: |-
          <div> island | Biscoe | Dream | Torgersen
          species | | |
          Adelie | 44 | 55 | 47
          Chinstrap | 0 | 68 | 0
          Gentoo | 119 | 0 | 0
          </div>
        markup: |-
          <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
          <tr> <th> <th> <th> <th>
          <tbody> <tr> <th> <td> <td> <td>
          <tr> <th> <td> <td> <td> ×2
    - printed: |-
        bill_length_mm
        bill_depth_mm
        flipper_length_mm
        body_mass_g
        year
        sex_male
- prose: answer
  shows: behind the fold
- value: X.shape[1]
  shows: '6'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: encoder
      kind: task
      variables:
      - name: iles
        read: np.sort(np.ravel(iles))
        expected: |-
          ~ 0 0 0 0 44 47 55 68
          ~ 119
        tolerance: 0.0001
        wrong:
        - value: |-
            ~ 0 0 0 0 44 52 56 68
            ~ 124
          message: Vous croisez les colonnes de `brut`. Partez des lignes complètes.
        - value: |-
            ~ 0 0 0 0 44 47 47 55
            ~ 68 68 119 119 123 146 163 333
          message: Retirez les totaux, qu'ajoute `margins=True`.
      - name: X
        read: sorted(X.columns)
        expected:
        - bill_depth_mm
        - bill_length_mm
        - body_mass_g
        - flipper_length_mm
        - sex_male
        - year
        tolerance: 0.0001
        wrong:
        - value:
          - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex
          - year
          message: Le sexe est encore du texte, ou sa colonne ne s'appelle pas `sex_male`.
        - value:
          - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex_female
          - sex_male
          - year
          message: Les deux indicatrices du sexe disent la même chose. Ne gardez que `sex_male`.
        - value:
          - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - island_Dream
          - island_Torgersen
          - sex_male
          - year
          message: L'île est encore dans `X`, sous forme d'indicatrices.
        - value:
          - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex_male
          - species_Chinstrap
          - species_Gentoo
          - year
          message: 'L''espèce est dans `X` : le modèle y lirait la réponse.'
        - value:
          - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex_male
          message: Il manque l'année. Nous verrons plus loin si elle sert.
      - name: X
        read: X[['bill_depth_mm', 'bill_length_mm', 'body_mass_g', 'flipper_length_mm', 'sex_male', 'year']].astype(float)
        expected:
          length: '333'
          mean: 25778.602
          sample:
          - bill_depth_mm: 18.7
            bill_length_mm: 39.1
            body_mass_g: 3750.0
            flipper_length_mm: 181.0
            sex_male: 1.0
            year: 2007.0
          - bill_depth_mm: 18.9
            bill_length_mm: 40.9
            body_mass_g: 3900.0
            flipper_length_mm: 184.0
            sex_male: 1.0
            year: 2007.0
          - bill_depth_mm: 17.0
            bill_length_mm: 37.6
            body_mass_g: 3600.0
            flipper_length_mm: 185.0
            sex_male: 0.0
            year: 2008.0
          - bill_depth_mm: 18.0
            bill_length_mm: 35.7
            body_mass_g: 3550.0
            flipper_length_mm: 202.0
            sex_male: 0.0
            year: 2008.0
          - bill_depth_mm: 17.0
            bill_length_mm: 35.7
            body_mass_g: 3350.0
            flipper_length_mm: 189.0
            sex_male: 0.0
            year: 2009.0
          - bill_depth_mm: 18.6
            bill_length_mm: 39.2
            body_mass_g: 4250.0
            flipper_length_mm: 190.0
            sex_male: 1.0
            year: 2009.0
          - bill_depth_mm: 14.5
            bill_length_mm: 46.5
            body_mass_g: 4400.0
            flipper_length_mm: 213.0
            sex_male: 0.0
            year: 2007.0
          - bill_depth_mm: 14.1
            bill_length_mm: 48.5
            body_mass_g: 5300.0
            flipper_length_mm: 220.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 14.5
            bill_length_mm: 49.1
            body_mass_g: 4625.0
            flipper_length_mm: 212.0
            sex_male: 0.0
            year: 2009.0
          - bill_depth_mm: 15.1
            bill_length_mm: 48.1
            body_mass_g: 5500.0
            flipper_length_mm: 209.0
            sex_male: 1.0
            year: 2009.0
          - bill_depth_mm: 19.6
            bill_length_mm: 50.5
            body_mass_g: 4050.0
            flipper_length_mm: 201.0
            sex_male: 1.0
            year: 2007.0
          - bill_depth_mm: 17.0
            bill_length_mm: 45.5
            body_mass_g: 3500.0
            flipper_length_mm: 196.0
            sex_male: 0.0
            year: 2008.0
        tolerance: 0.0001
        wrong:
        - value:
            length: '344'
            mean: 25680.934
            sample:
            - bill_depth_mm: 18.7
              bill_length_mm: 39.1
              body_mass_g: 3750.0
              flipper_length_mm: 181.0
              sex_male: 1.0
              year: 2007.0
            - bill_depth_mm: 18.9
              bill_length_mm: 40.5
              body_mass_g: 3950.0
              flipper_length_mm: 180.0
              sex_male: 1.0
              year: 2007.0
            - bill_depth_mm: 16.6
              bill_length_mm: 36.5
              body_mass_g: 2850.0
              flipper_length_mm: 181.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 18.6
              bill_length_mm: 36.9
              body_mass_g: 3500.0
              flipper_length_mm: 189.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 17.0
              bill_length_mm: 38.6
              body_mass_g: 2900.0
              flipper_length_mm: 188.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 18.7
              bill_length_mm: 39.0
              body_mass_g: 3650.0
              flipper_length_mm: 185.0
              sex_male: 1.0
              year: 2009.0
            - bill_depth_mm: 14.5
              bill_length_mm: 46.5
              body_mass_g: 4400.0
              flipper_length_mm: 213.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 14.1
              bill_length_mm: 48.5
              body_mass_g: 5300.0
              flipper_length_mm: 220.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 14.5
              bill_length_mm: 49.1
              body_mass_g: 4625.0
              flipper_length_mm: 212.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 15.1
              bill_length_mm: 48.1
              body_mass_g: 5500.0
              flipper_length_mm: 209.0
              sex_male: 1.0
              year: 2009.0
            - bill_depth_mm: 17.1
              bill_length_mm: 45.9
              body_mass_g: 3575.0
              flipper_length_mm: 190.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 17.0
              bill_length_mm: 45.5
              body_mass_g: 3500.0
              flipper_length_mm: 196.0
              sex_male: 0.0
              year: 2008.0
          message: '`X` vient de `brut`, qui a encore ses lignes incomplètes.'
        - value:
            length: '333'
            mean: 25778.614
            sample:
            - bill_depth_mm: 18.7
              bill_length_mm: 39.1
              body_mass_g: 3750.0
              flipper_length_mm: 181.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 18.9
              bill_length_mm: 40.9
              body_mass_g: 3900.0
              flipper_length_mm: 184.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 17.0
              bill_length_mm: 37.6
              body_mass_g: 3600.0
              flipper_length_mm: 185.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 18.0
              bill_length_mm: 35.7
              body_mass_g: 3550.0
              flipper_length_mm: 202.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 17.0
              bill_length_mm: 35.7
              body_mass_g: 3350.0
              flipper_length_mm: 189.0
              sex_male: 1.0
              year: 2009.0
            - bill_depth_mm: 18.6
              bill_length_mm: 39.2
              body_mass_g: 4250.0
              flipper_length_mm: 190.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 14.5
              bill_length_mm: 46.5
              body_mass_g: 4400.0
              flipper_length_mm: 213.0
              sex_male: 1.0
              year: 2007.0
            - bill_depth_mm: 14.1
              bill_length_mm: 48.5
              body_mass_g: 5300.0
              flipper_length_mm: 220.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 14.5
              bill_length_mm: 49.1
              body_mass_g: 4625.0
              flipper_length_mm: 212.0
              sex_male: 1.0
              year: 2009.0
            - bill_depth_mm: 15.1
              bill_length_mm: 48.1
              body_mass_g: 5500.0
              flipper_length_mm: 209.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 19.6
              bill_length_mm: 50.5
              body_mass_g: 4050.0
              flipper_length_mm: 201.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 17.0
              bill_length_mm: 45.5
              body_mass_g: 3500.0
              flipper_length_mm: 196.0
              sex_male: 1.0
              year: 2008.0
          message: '`sex_male` doit valoir 1 pour les mâles.'
      - name: y
        read: type(y).__name__
        expected: Series
        tolerance: 0.0001
        wrong:
        - value: DataFrame
          message: '`y` est un DataFrame. Une seule paire de crochets donne une série.'
        - value: ndarray
          message: '`y` est un tableau NumPy. Gardez une série, avec les noms des espèces.'
        - value: list
          message: '`y` est une liste. Gardez une série, avec les noms des espèces.'
      - name: y
        read: y
        expected:
          length: '333'
          mean: 152.97598
          sample:
          - Adelie
          - Adelie
          - Adelie
          - Adelie
          - Adelie
          - Adelie
          - Gentoo
          - Gentoo
          - Gentoo
          - Gentoo
          - Chinstrap
          - Chinstrap
        tolerance: 0.0001
        wrong:
        - value:
            length: '344'
            mean: 152.96512
            sample:
            - Adelie
            - Adelie
            - Adelie
            - Adelie
            - Adelie
            - Adelie
            - Gentoo
            - Gentoo
            - Gentoo
            - Gentoo
            - Chinstrap
            - Chinstrap
          message: '`y` vient de `brut` : il n''a pas les mêmes lignes que `X`.'
        - value:
            length: '333'
            mean: 3.6666667
            sample: |-
              ~ 0 0 0 0 0 0 2 2
              ~ 2 2 1 1
          message: Laissez les espèces en toutes lettres.
      words: Qu'est-ce que l'île apprendrait au modèle ? Pourquoi s'en priver, si l'équipe compte travailler aussi sur d'autres îles ?
      markdown: Qu'est-ce que l'île apprendrait au modèle ? Pourquoi s'en priver, si l'équipe compte travailler aussi sur d'autres îles ?
- cell: plt.show()
  shows:
    tags: answer
    figure:
      alt: 'Le bec des oiseaux d''apprentissage. En abscisse : Longueur du bec (mm). En ordonnée : Hauteur du bec (mm). Légende : Adelie, Chinstrap, Gentoo.'
      artists:
        size: ~ 4.6 3.3
        axes:
        - title: Le bec des oiseaux d'apprentissage
          place: ~ 1 1 0 0
          framed: true
          x:
            label: Longueur du bec (mm)
            scale: linear
            limits: ~ 31.775 60.925
            ticks: 30 ; 35 ; 40 ; 45 ; 50 ; 55 ; 60 ; 65
            at: ~ 30 35 40 45 50 55 60 65
          y:
            label: Hauteur du bec (mm)
            scale: linear
            limits: ~ 12.695 21.605
            ticks: 12 ; 13 ; 14 ; 15 ; 16 ; 17 ; 18 ; 19 ; 20 ; 21 ; 22
            at: |-
              ~ 12 13 14 15 16 17 18 19
              ~ 20 21 22
          legend: [Adelie, Chinstrap, Gentoo]
          drawn:
          - type: PathCollection
            label: Adelie
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#1f77b4ff'
            edgecolor: '#1f77b4ff'
            linewidth: ~ 1
            linestyle: '[(np.float64(0.0), None)]'
            hatch: null
            sizes: ~ 36
            shape: ~ 0 -0.5 0.13260155 -0.5 0.25978994 -0.44731685 0.35355339 -0.35355339
            x: |-
              ~ 34 39.1 41 37.6 38.6 36.6 43.2 37.7
              ~ 37.3 39.6 38.1 37.8 37.7 37.8 35.7 40.3
              ~ 39.5 35.7 38.1 39.6 38.6 40.7 39.2 44.1
              ~ 40.1 35.9 41.5 35 36.2 36 41.1 39.3
              ~ 39.2 39.7 36.5 39.5 35.5 37.6 39.7 39
              ~ 41.6 38.8 41.3 42.2 40.5 35.6 40.9 37.3
              ~ 40.3 37.2 38.2 38.1 42.1 44.1 41.8 36.8
              ~ 41.1 40.6 40.5 40.6 45.6 36.5 39.8 38.5
              ~ 36.7 35.5 42.9 36 33.1 38.6 42.3 35.7
              ~ 38.7 40.2 35.9 39 38.2 39.2 39 35
              ~ 41.1 38.1 36 35.2 34.5 39.6 37.9 37.6
              ~ 41.1 42.5 37.8 38.9 36 41.1 40.6 34.4
              ~ 39.6 40.2 36.7 40.8 38.9 37.2
            y: |-
              ~ 17.1 18.7 20 19.3 21.2 17.8 18.5 16
              ~ 17.8 18.8 16.5 20 18.7 18.3 18 18.5
              ~ 17.8 16.9 18.6 17.2 17 17 21.1 18
              ~ 18.9 19.2 18.3 17.9 17.2 18.5 19 20.6
              ~ 19.6 17.7 16.6 17.4 17.5 19.1 17.9 17.5
              ~ 18 17.6 21.1 19.5 18.9 17.5 18.9 20.5
              ~ 18 18.1 18.1 17 19.1 19.7 19.4 18.5
              ~ 19.1 19 17.9 17.2 20.3 18 19.1 17.9
              ~ 18.8 16.2 17.6 17.1 16.1 17.2 21.2 17
              ~ 19 20.1 16.6 17.1 20 18.6 18.7 17.9
              ~ 17.5 17.6 17.9 15.9 18.1 17.7 18.6 17
              ~ 18.1 20.7 18.1 17.8 17.8 17.6 18.8 18.4
              ~ 20.7 17 19.3 18.9 18.8 19.4
          - type: PathCollection
            label: Chinstrap
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#ff7f0eff'
            edgecolor: '#ff7f0eff'
            linewidth: ~ 1
            linestyle: '[(np.float64(0.0), None)]'
            hatch: null
            sizes: ~ 36
            shape: ~ 0 0.5 -0.5 -0.5 0.5 -0.5 0 0.5
            x: |-
              ~ 49 47 52.8 51 49.5 43.5 52 51.5
              ~ 48.1 55.8 50.9 53.5 49.7 46.6 46.7 46.4
              ~ 46.8 46 48.5 46.4 45.7 51.3 50.8 49.8
              ~ 45.2 47.6 46.5 50.5 40.9 46.2 52 50.6
              ~ 47.5 54.2 42.4 58 50.2 49.6 50.1 45.5
              ~ 50 46.9 45.6 46.1 51.4 49.3 51.3 52.2
            y: |-
              ~ 19.6 17.3 20 18.8 19 18.1 19 18.7
              ~ 16.4 19.8 19.1 19.9 18.6 17.8 17.9 17.8
              ~ 16.5 18.9 17.5 18.6 17 19.9 19 17.3
              ~ 17.8 18.3 17.9 19.6 16.6 17.5 20.7 19.4
              ~ 16.8 20.8 17.3 17.8 18.8 18.2 17.9 17
              ~ 19.5 16.6 19.4 18.2 19 19.9 18.2 18.8
          - type: PathCollection
            label: Gentoo
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#2ca02cff'
            edgecolor: '#2ca02cff'
            linewidth: ~ 1
            linestyle: '[(np.float64(0.0), None)]'
            hatch: null
            sizes: ~ 36
            shape: ~ -0.5 -0.5 0.5 -0.5 0.5 0.5 -0.5 0.5
            x: |-
              ~ 46.1 43.4 46.2 49.6 45.3 44 49.4 42.9
              ~ 44.9 49.8 48.4 47.7 51.1 46.8 47.4 50.4
              ~ 49.3 45.1 44.4 50.1 49.5 45.8 48.5 49.1
              ~ 46.9 47.2 46.7 52.5 59.6 46.1 49 55.9
              ~ 51.1 47.5 50 48.7 50.5 45.2 49.8 48.8
              ~ 45 53.4 45.2 45.4 45.2 49.5 44.5 54.3
              ~ 43.8 49.6 50 43.2 48.7 46.4 47.5 46.2
              ~ 45.5 43.3 50.5 47.8 46.4 51.5 50 45.5
              ~ 46.5 41.7 45.2 46.2 44.9 47.6 46.6 48.2
              ~ 52.1 48.4 42 45.8 43.5 42.8 48.7 50.8
              ~ 49.2 43.5 50.4
            y: |-
              ~ 13.2 14.4 14.9 15 13.8 13.6 15.8 13.1
              ~ 13.8 16.8 14.6 15 16.5 16.1 14.6 15.7
              ~ 15.7 14.5 17.3 15 16.2 14.2 15 14.5
              ~ 14.6 15.5 15.3 15.6 17 15.1 16.1 17
              ~ 16.3 15 15.9 15.7 15.9 16.4 15.9 16.2
              ~ 15.4 15.8 14.8 14.6 15.8 16.1 14.7 15.7
              ~ 13.9 16 16.3 14.5 15.1 15.6 14.2 14.5
              ~ 15 13.4 15.2 15 15 16.3 15.3 13.7
              ~ 14.5 14.7 13.8 14.1 13.3 14.5 14.2 15.6
              ~ 17 14.4 13.5 14.6 14.2 14.2 14.1 15.7
              ~ 15.2 15.2 15.3
- prose: answer
  shows: behind the fold
- value: len(y_app)
  shows: '233'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: decouper
      kind: task
      variables:
      - name: X_test
        read: np.shape(X_test)
        expected: ~ 100 6
        tolerance: 0.0001
        wrong:
        - value: ~ 233
          message: '`train_test_split` renvoie les deux morceaux de `X`, puis les deux morceaux de `y`. Revoyez l''ordre des noms.'
        - value: ~ 233 6
          message: Le morceau d'apprentissage vient avant celui de test. Revoyez l'ordre des noms.
        - value: ~ 234 6
          message: Vous avez mis 30 % des oiseaux dans l'apprentissage, et non dans le test.
        - value: ~ 84 6
          message: Sans `test_size`, le test reçoit un quart des oiseaux.
      - name: X_test
        read: X_test[['bill_depth_mm', 'bill_length_mm', 'body_mass_g', 'flipper_length_mm', 'sex_male', 'year']].astype(float)
        expected:
          length: '100'
          mean: 25477.509
          sample:
          - bill_depth_mm: 20.3
            bill_length_mm: 41.3
            body_mass_g: 3550.0
            flipper_length_mm: 194.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 20.0
            bill_length_mm: 38.8
            body_mass_g: 3950.0
            flipper_length_mm: 190.0
            sex_male: 1.0
            year: 2007.0
          - bill_depth_mm: 19.5
            bill_length_mm: 36.3
            body_mass_g: 3800.0
            flipper_length_mm: 190.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 19.8
            bill_length_mm: 37.7
            body_mass_g: 3500.0
            flipper_length_mm: 198.0
            sex_male: 1.0
            year: 2009.0
          - bill_depth_mm: 21.1
            bill_length_mm: 34.6
            body_mass_g: 4400.0
            flipper_length_mm: 198.0
            sex_male: 1.0
            year: 2007.0
          - bill_depth_mm: 14.4
            bill_length_mm: 45.1
            body_mass_g: 4400.0
            flipper_length_mm: 210.0
            sex_male: 0.0
            year: 2008.0
          - bill_depth_mm: 15.9
            bill_length_mm: 50.5
            body_mass_g: 5400.0
            flipper_length_mm: 225.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 16.3
            bill_length_mm: 48.4
            body_mass_g: 5400.0
            flipper_length_mm: 220.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 17.1
            bill_length_mm: 45.9
            body_mass_g: 3575.0
            flipper_length_mm: 190.0
            sex_male: 0.0
            year: 2007.0
          - bill_depth_mm: 19.5
            bill_length_mm: 42.0
            body_mass_g: 4050.0
            flipper_length_mm: 200.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 18.7
            bill_length_mm: 45.4
            body_mass_g: 3525.0
            flipper_length_mm: 188.0
            sex_male: 0.0
            year: 2007.0
          - bill_depth_mm: 17.1
            bill_length_mm: 36.4
            body_mass_g: 2850.0
            flipper_length_mm: 184.0
            sex_male: 0.0
            year: 2008.0
        tolerance: 0.0001
        wrong:
        - value:
            length: '100'
            mean: 25367.074
            sample:
            - bill_depth_mm: 17.0
              bill_length_mm: 37.6
              body_mass_g: 3600.0
              flipper_length_mm: 185.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 15.0
              bill_length_mm: 50.1
              body_mass_g: 5000.0
              flipper_length_mm: 225.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 15.1
              bill_length_mm: 46.1
              body_mass_g: 5100.0
              flipper_length_mm: 215.0
              sex_male: 1.0
              year: 2007.0
            - bill_depth_mm: 18.4
              bill_length_mm: 36.6
              body_mass_g: 3475.0
              flipper_length_mm: 184.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 13.1
              bill_length_mm: 42.9
              body_mass_g: 5000.0
              flipper_length_mm: 215.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 19.0
              bill_length_mm: 33.5
              body_mass_g: 3600.0
              flipper_length_mm: 190.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 16.2
              bill_length_mm: 35.5
              body_mass_g: 3350.0
              flipper_length_mm: 195.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 19.0
              bill_length_mm: 52.0
              body_mass_g: 4150.0
              flipper_length_mm: 197.0
              sex_male: 1.0
              year: 2007.0
            - bill_depth_mm: 17.8
              bill_length_mm: 58.0
              body_mass_g: 3700.0
              flipper_length_mm: 181.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 15.2
              bill_length_mm: 50.5
              body_mass_g: 5000.0
              flipper_length_mm: 216.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 18.2
              bill_length_mm: 51.3
              body_mass_g: 3750.0
              flipper_length_mm: 197.0
              sex_male: 1.0
              year: 2007.0
            - bill_depth_mm: 16.0
              bill_length_mm: 55.1
              body_mass_g: 5850.0
              flipper_length_mm: 230.0
              sex_male: 1.0
              year: 2009.0
          message: 'Le tirage n''est pas stratifié : voyez l''argument `stratify`.'
        - value:
            length: '100'
            mean: 25633.098
            sample:
            - bill_depth_mm: 19.1
              bill_length_mm: 50.9
              body_mass_g: 3550.0
              flipper_length_mm: 196.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 16.3
              bill_length_mm: 50.0
              body_mass_g: 5700.0
              flipper_length_mm: 230.0
              sex_male: 1.0
              year: 2007.0
            - bill_depth_mm: 17.3
              bill_length_mm: 47.0
              body_mass_g: 3700.0
              flipper_length_mm: 185.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 18.2
              bill_length_mm: 41.1
              body_mass_g: 4050.0
              flipper_length_mm: 192.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 18.5
              bill_length_mm: 36.8
              body_mass_g: 3500.0
              flipper_length_mm: 193.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 20.3
              bill_length_mm: 41.3
              body_mass_g: 3550.0
              flipper_length_mm: 194.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 18.1
              bill_length_mm: 39.6
              body_mass_g: 4450.0
              flipper_length_mm: 186.0
              sex_male: 1.0
              year: 2008.0
            - bill_depth_mm: 18.9
              bill_length_mm: 35.3
              body_mass_g: 3800.0
              flipper_length_mm: 187.0
              sex_male: 0.0
              year: 2007.0
            - bill_depth_mm: 18.1
              bill_length_mm: 34.5
              body_mass_g: 2900.0
              flipper_length_mm: 187.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 16.8
              bill_length_mm: 47.5
              body_mass_g: 3900.0
              flipper_length_mm: 199.0
              sex_male: 0.0
              year: 2008.0
            - bill_depth_mm: 15.5
              bill_length_mm: 47.2
              body_mass_g: 4975.0
              flipper_length_mm: 215.0
              sex_male: 0.0
              year: 2009.0
            - bill_depth_mm: 14.4
              bill_length_mm: 48.4
              body_mass_g: 4625.0
              flipper_length_mm: 203.0
              sex_male: 0.0
              year: 2009.0
          message: Ce n'est pas la graine de l'énoncé.
      - name: X_app
        read: X_app[['bill_depth_mm', 'bill_length_mm', 'body_mass_g', 'flipper_length_mm', 'sex_male', 'year']].astype(float)
        expected:
          length: '233'
          mean: 25851.512
          sample:
          - bill_depth_mm: 13.2
            bill_length_mm: 46.1
            body_mass_g: 4500.0
            flipper_length_mm: 211.0
            sex_male: 0.0
            year: 2007.0
          - bill_depth_mm: 15.8
            bill_length_mm: 49.4
            body_mass_g: 4925.0
            flipper_length_mm: 216.0
            sex_male: 1.0
            year: 2009.0
          - bill_depth_mm: 15.7
            bill_length_mm: 50.4
            body_mass_g: 5750.0
            flipper_length_mm: 222.0
            sex_male: 1.0
            year: 2009.0
          - bill_depth_mm: 17.0
            bill_length_mm: 40.7
            body_mass_g: 3725.0
            flipper_length_mm: 190.0
            sex_male: 1.0
            year: 2009.0
          - bill_depth_mm: 17.7
            bill_length_mm: 39.7
            body_mass_g: 3200.0
            flipper_length_mm: 193.0
            sex_male: 0.0
            year: 2009.0
          - bill_depth_mm: 19.9
            bill_length_mm: 51.3
            body_mass_g: 3700.0
            flipper_length_mm: 198.0
            sex_male: 1.0
            year: 2007.0
          - bill_depth_mm: 15.8
            bill_length_mm: 45.2
            body_mass_g: 5300.0
            flipper_length_mm: 215.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 16.3
            bill_length_mm: 50.0
            body_mass_g: 5700.0
            flipper_length_mm: 230.0
            sex_male: 1.0
            year: 2007.0
          - bill_depth_mm: 15.0
            bill_length_mm: 45.5
            body_mass_g: 5000.0
            flipper_length_mm: 220.0
            sex_male: 1.0
            year: 2008.0
          - bill_depth_mm: 14.5
            bill_length_mm: 46.5
            body_mass_g: 4400.0
            flipper_length_mm: 213.0
            sex_male: 0.0
            year: 2007.0
          - bill_depth_mm: 16.6
            bill_length_mm: 46.9
            body_mass_g: 2700.0
            flipper_length_mm: 192.0
            sex_male: 0.0
            year: 2008.0
          - bill_depth_mm: 18.4
            bill_length_mm: 34.4
            body_mass_g: 3325.0
            flipper_length_mm: 184.0
            sex_male: 0.0
            year: 2007.0
        tolerance: 0.0001
      - name: y_app
        read: y_app.tolist()
        expected:
          length: '233'
          mean: 153.43348
          sample:
          - Gentoo
          - Gentoo
          - Gentoo
          - Adelie
          - Adelie
          - Chinstrap
          - Gentoo
          - Gentoo
          - Gentoo
          - Gentoo
          - Chinstrap
          - Adelie
        tolerance: 0.0001
      - name: y_test
        read: y_test.tolist()
        expected:
          length: '100'
          mean: 155.41
          sample:
          - Adelie
          - Adelie
          - Adelie
          - Adelie
          - Adelie
          - Gentoo
          - Gentoo
          - Gentoo
          - Chinstrap
          - Adelie
          - Chinstrap
          - Adelie
        tolerance: 0.0001
      words: Une seule de ces deux mesures suffirait-elle ? Quelle espèce sera la plus facile à reconnaître ?
      markdown: Une seule de ces deux mesures suffirait-elle ? Quelle espèce sera la plus facile à reconnaître ?
- cell: print("Erreurs, un contre un :", fautes_un)
  shows:
    tags: answer
    printed: |-
      Erreurs, un contre tous : 2
      Erreurs, un contre un : 2
- prose: answer
  shows: behind the fold
- value: len(y_app)
  shows: '233'
- value: nombre
  shows: '2'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: strategies
      kind: task
      variables:
      - name: contre_tous
        read: '[type(e).__name__ for _, e in getattr(contre_tous, ''steps'', [('''', contre_tous)])]'
        expected: [StandardScaler, OneVsRestClassifier]
        tolerance: 0.0001
        wrong:
        - value: [OneVsRestClassifier]
          message: '`contre_tous` doit être un pipeline, qui commence par standardiser les variables.'
        - value: [StandardScaler, LogisticRegression]
          message: 'Dans `contre_tous`, la régression est seule : elle ajusterait un softmax. Enveloppez-la dans sa stratégie.'
        - value: [StandardScaler, OneVsOneClassifier]
          message: '`contre_tous` applique l''autre stratégie.'
      - name: contre_tous
        read: contre_tous[-1].estimator.C == 1 and getattr(contre_tous[-1].estimator, 'penalty', '') is not None
        expected: true
        tolerance: 0.0001
        wrong:
        - value: false
          message: 'Dans `contre_tous`, gardez la pénalité par défaut : ne réglez ni `C` ni `penalty`.'
      - name: contre_un
        read: '[type(e).__name__ for _, e in getattr(contre_un, ''steps'', [('''', contre_un)])]'
        expected: [StandardScaler, OneVsOneClassifier]
        tolerance: 0.0001
        wrong:
        - value: [OneVsOneClassifier]
          message: '`contre_un` doit être un pipeline, qui commence par standardiser les variables.'
        - value: [StandardScaler, LogisticRegression]
          message: 'Dans `contre_un`, la régression est seule : elle ajusterait un softmax. Enveloppez-la dans sa stratégie.'
        - value: [StandardScaler, OneVsRestClassifier]
          message: '`contre_un` applique l''autre stratégie.'
      - name: contre_un
        read: contre_un[-1].estimator.C == 1 and getattr(contre_un[-1].estimator, 'penalty', '') is not None
        expected: true
        tolerance: 0.0001
        wrong:
        - value: false
          message: 'Dans `contre_un`, gardez la pénalité par défaut : ne réglez ni `C` ni `penalty`.'
      - name: plis
        read: '[type(plis).__name__, plis.n_splits, plis.shuffle, plis.random_state]'
        expected: [StratifiedKFold, 5, true, 0]
        tolerance: 0.0001
        wrong:
        - value: [KFold, 5, true, 0]
          message: '`KFold` ne conserve pas la part de chaque espèce dans les plis.'
        - value: [StratifiedKFold, 5, false, null]
          message: Il manque `shuffle=True` et la graine.
        - value: [StratifiedKFold, 5, true, null]
          message: Sans graine, les plis changent à chaque appel.
      - name: fautes_tous
        read: fautes_tous
        expected: 2
        tolerance: 0.0001
        wrong:
        - value: 231
          message: '`fautes_tous` compte les oiseaux bien classés.'
        - value: 0.008583691
          message: '`fautes_tous` est un taux d''erreur. On demande un nombre d''oiseaux.'
      - name: fautes_un
        read: fautes_un
        expected: 2
        tolerance: 0.0001
        wrong:
        - value: 231
          message: '`fautes_un` compte les oiseaux bien classés.'
        - value: 0.008583691
          message: '`fautes_un` est un taux d''erreur. On demande un nombre d''oiseaux.'
      words: Nous poursuivrons avec « un contre tous ». Vos deux nombres suffisent-ils à justifier ce choix ? Voyez-vous une autre raison de le faire ?
      markdown: Nous poursuivrons avec « un contre tous ». Vos deux nombres suffisent-ils à justifier ce choix ? Voyez-vous une autre raison de le faire ?
- value: 8 * 7 // 2
  shows: '28'
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: nombre-de-modeles
      kind: numeric
      steps:
      - label: Un contre tous
        value: 8.0
        written: '8'
        digits: 0
        percent: false
        wrong:
        - value: 7.0
          written: '7'
          message: 'Il n''y a pas de classe de référence ici : chaque espèce a son modèle.'
        - value: 1.0
          written: '1'
          message: C'est la régression multinomiale qui n'ajuste qu'un modèle.
      - label: Un contre un
        value: 28.0
        written: '28'
        digits: 0
        percent: false
        wrong:
        - value: 56.0
          written: '56'
          message: Vous comptez chaque paire deux fois.
        - value: 8.0
          written: '8'
          message: C'est le nombre d'espèces. Comptez les paires d'espèces.
      markdown: |-
        - Un contre tous : …
        - Un contre un : …

        <details><summary>Réponse</summary>

        - Un contre tous : 8
        - Un contre un : 28

        </details>
- cell: print(textwrap.fill(diagnostic, 40))
  shows:
    tags: answer
    printed: |-
      Ensemble, les colonnes « bill_depth_mm »
      et « body_mass_g » séparent les deux
      classes (séparation complète ou quasi
      complète) : la vraisemblance augmente
      toujours quand les coefficients
      grandissent, et il n'existe pas
      d'estimation finie. Retirez une colonne
      en cause ou ajoutez une pénalité
      (penalty=1).
- prose: answer
  shows: behind the fold
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: sans-penalite
      kind: task
      variables:
      - name: papou
        read: np.ravel(papou)
        expected:
          length: '233'
          mean: 1.4034335
          sample:
          - true
          - true
          - true
          - false
          - false
          - false
          - true
          - true
          - true
          - true
          - false
          - false
        tolerance: 0.0001
        wrong:
        - value:
            length: '333'
            mean: 1.4294294
            sample:
            - false
            - false
            - false
            - false
            - false
            - false
            - true
            - true
            - true
            - true
            - false
            - false
          message: La cible porte sur tous les oiseaux. Ne prenez que ceux d'apprentissage.
        - value:
            length: '233'
            mean: 2.5751073
            sample:
            - false
            - false
            - false
            - true
            - true
            - true
            - false
            - false
            - false
            - false
            - true
            - true
          message: 'La cible est inversée : elle doit être vraie pour les papous.'
        - value:
            length: '233'
            mean: 0.0
            sample:
            - false
            - false
            - false
            - false
            - false
            - false
            - false
            - false
            - false
            - false
            - false
            - false
          message: La cible est fausse partout. Écrivez le nom de l'espèce comme dans le fichier.
      - name: diagnostic
        read: '[mot in str(diagnostic) for mot in [''réussi'', ''vraisemblance'', ''bill_length_mm'', ''bill_depth_mm'', ''flipper_length_mm'', ''body_mass_g'', ''year'', ''sex_male'']]'
        expected: [false, true, false, true, false, true, false, false]
        tolerance: 0.0001
        wrong:
        - value: [true, false, false, false, false, false, false, false]
          message: Ce n'est pas ce que donne l'appel demandé. Vérifiez les deux colonnes, l'absence de pénalité, et ce que reçoit `diagnostic` dans chaque cas.
        - value: [false, false, false, false, false, false, false, false]
          message: Ce texte ne vient pas de l'ajustement demandé. Affichez-le, et vérifiez que la cible est bien `papou`.
        - value: [false, true, false, false, false, false, false, false]
          message: Passez un DataFrame, pour que les deux colonnes gardent leur nom.
      words: Que vous apprend cet essai sur les papous ? Peut-on choisir les variables d'après leurs p-valeurs ?
      markdown: Que vous apprend cet essai sur les papous ? Peut-on choisir les variables d'après leurs p-valeurs ?
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: separation
      kind: choice
      options:
      - text: La variable n'apporte rien, et l'on peut la retirer du modèle.
        reason: Vous risquez de retirer celle qui sépare les classes. Cette p-valeur vient d'un calcul qui n'a pas abouti.
        correct: false
      - text: La p-valeur est trompeuse, et la variable peut être très utile.
        reason: Elle vient du test de Wald, qui suppose un maximum de vraisemblance atteint pour des coefficients finis.
        correct: true
      - text: Le calcul est inachevé, et quelques itérations de plus suffiront.
        reason: 'Le coefficient continuerait de grandir : il n''y a pas de maximum à atteindre.'
        correct: false
      - text: Le modèle est parfait, et ne se trompera sur aucun nouveau cas.
        reason: La séparation ne concerne que les lignes observées. Un nouveau cas peut tomber du mauvais côté.
        correct: false
      markdown: |-
        1. La variable n'apporte rien, et l'on peut la retirer du modèle.
        2. La p-valeur est trompeuse, et la variable peut être très utile.
        3. Le calcul est inachevé, et quelques itérations de plus suffiront.
        4. Le modèle est parfait, et ne se trompera sur aucun nouveau cas.

        <details><summary>Réponse</summary>

        1. **Faux.** Vous risquez de retirer celle qui sépare les classes. Cette p-valeur vient d'un calcul qui n'a pas abouti.
        2. **Vrai.** Elle vient du test de Wald, qui suppose un maximum de vraisemblance atteint pour des coefficients finis.
        3. **Faux.** Le coefficient continuerait de grandir : il n'y a pas de maximum à atteindre.
        4. **Faux.** La séparation ne concerne que les lignes observées. Un nouveau cas peut tomber du mauvais côté.

        </details>
- cell: 'print(f"Avec toutes les variables : {perte(X.columns):.3f}")'
  shows:
    tags: answer
    printed: 'Avec toutes les variables : 0.077'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: perte
      kind: task
      variables:
      - name: perte
        read: perte(['bill_length_mm', 'body_mass_g'])
        expected: 0.20945724
        tolerance: 0.002
        wrong:
        - value: -0.20945724
          message: 'Une perte est positive : scikit-learn en renvoie l''opposé.'
        - value: ~ 0.18673095 0.23441759 0.23384264 0.18374838 0.20854665
          message: Vous renvoyez une perte par pli. Faites-en la moyenne.
        - value: 0.076923693
          message: Votre fonction ignore `colonnes`, et ajuste toujours le modèle complet.
        - value: 0.20769102
          message: 'Ce ne sont pas les plis de l''étape 4 : passez `cv=plis`.'
        - value: 0.20727419
          message: Vous employez tous les oiseaux, ceux du test compris.
        - value: -0.95291397
          message: Sans `scoring`, `cross_val_score` mesure l'exactitude.
        - value: null
          message: 'Votre fonction ne renvoie rien : il manque `return`.'
- cell: 'while len(restantes) > 1:'
  shows:
    tags: answer
    printed: |-
      Retrait de year
      Retrait de flipper_length_mm
      Retrait de sex_male
      Retrait de bill_depth_mm
      Retrait de body_mass_g
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: eliminer
      kind: task
      variables:
      - name: listes
        read: list(map(sorted, listes))
        expected:
        - - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex_male
          - year
        - - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex_male
        - [bill_depth_mm, bill_length_mm, body_mass_g, sex_male]
        - [bill_depth_mm, bill_length_mm, body_mass_g]
        - [bill_length_mm, body_mass_g]
        - [bill_length_mm]
        tolerance: 0.0001
        wrong:
        - value:
          - - bill_depth_mm
            - bill_length_mm
            - body_mass_g
            - flipper_length_mm
            - sex_male
          - [bill_depth_mm, bill_length_mm, body_mass_g, sex_male]
          - [bill_depth_mm, bill_length_mm, body_mass_g]
          - [bill_length_mm, body_mass_g]
          - [bill_length_mm]
          message: Il manque la liste de départ, avec ses six variables.
        - value:
          - - bill_depth_mm
            - bill_length_mm
            - body_mass_g
            - flipper_length_mm
            - sex_male
            - year
          - - bill_depth_mm
            - bill_length_mm
            - body_mass_g
            - flipper_length_mm
            - sex_male
          - [bill_depth_mm, bill_length_mm, body_mass_g, sex_male]
          - [bill_depth_mm, bill_length_mm, body_mass_g]
          - [bill_length_mm, body_mass_g]
          message: 'Vous vous arrêtez un tour trop tôt : la dernière liste n''a qu''une variable.'
        - value:
          - [bill_length_mm]
          - [bill_length_mm, body_mass_g]
          - [bill_depth_mm, bill_length_mm, body_mass_g]
          - [bill_depth_mm, bill_length_mm, body_mass_g, sex_male]
          - - bill_depth_mm
            - bill_length_mm
            - body_mass_g
            - flipper_length_mm
            - sex_male
          - - bill_depth_mm
            - bill_length_mm
            - body_mass_g
            - flipper_length_mm
            - sex_male
            - year
          message: Rangez les listes de la plus longue à la plus courte.
        - value:
          - [bill_length_mm]
          - [bill_length_mm]
          - [bill_length_mm]
          - [bill_length_mm]
          - [bill_length_mm]
          - [bill_length_mm]
          message: Vous avez noté six fois la même liste, que `remove` a modifiée ensuite. Notez-en une copie à chaque tour.
        - value:
          - - bill_depth_mm
            - bill_length_mm
            - body_mass_g
            - flipper_length_mm
            - sex_male
            - year
          - - bill_depth_mm
            - body_mass_g
            - flipper_length_mm
            - sex_male
            - year
          - [bill_depth_mm, body_mass_g, sex_male, year]
          - [body_mass_g, sex_male, year]
          - [sex_male, year]
          - [year]
          message: Vous retirez la variable qui manque le plus. Cherchez la perte la plus basse.
      - name: pertes
        read: pertes
        expected: ~ 0.076923693 0.076440957 0.081940134 0.094455924 0.20945724 0.5411067
        tolerance: 0.005
        wrong:
        - value: ~ 0.076440957 0.081940134 0.094455924 0.20945724 0.5411067
          message: Il manque la perte de la liste de départ.
        - value: ~ -0.076923693 -0.076440957 -0.081940134 -0.094455924 -0.20945724 -0.5411067
          message: 'Vos pertes sont négatives : `perte` a déjà changé le signe.'
- cell: tables.table(
  shows:
    tags: answer
    html:
      text: |-
        Élimination pas à pas, en validation croisée
        Variable retirée | Il en reste | Perte
        aucune | 6 | 0,077
        year | 5 | 0,076
        flipper_length_mm | 4 | 0,082
        sex_male | 3 | 0,094
        bill_depth_mm | 2 | 0,209
        body_mass_g | 1 | 0,541
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td>
        <tr class="highlight-row"> <th scope="row"> <td> <td>
        <tr> <th scope="row"> <td> <td> ×3
- prose: answer
  shows: behind the fold
- value: lien:.2f
  shows: 0,87
- value: len(retenues)
  shows: '4'
- value: pertes[rang]:.3f
  shows: 0,082
- value: pertes[0]:.3f
  shows: 0,077
- value: pertes[rang + 1]:.3f
  shows: 0,094
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: retenir
      kind: task
      variables:
      - name: retenues
        read: sorted(retenues)
        expected: [bill_depth_mm, bill_length_mm, body_mass_g, sex_male]
        tolerance: 0.0001
        wrong:
        - value:
          - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex_male
          message: Cette liste a la meilleure perte, mais la règle accepte d'en céder un peu pour une liste plus courte.
        - value:
          - bill_depth_mm
          - bill_length_mm
          - body_mass_g
          - flipper_length_mm
          - sex_male
          - year
          message: Parmi les listes admises, vous avez pris la plus longue.
        - value: [bill_depth_mm, bill_length_mm, body_mass_g]
          message: La perte de cette liste dépasse la limite. Comparez chaque perte à la meilleure de toutes.
        - value: [flipper_length_mm, year]
          message: Ce sont les variables retirées. On demande celles qui restent.
      - name: retenues
        read: isinstance(retenues, tuple | set)
        expected: false
        tolerance: 0.0001
        wrong:
        - value: true
          message: Ce sont les bonnes variables. Faites-en une liste, pour pouvoir écrire `X_app[retenues]`.
      words: Quelles variables partent les premières, et pourquoi, à votre avis ? L'une de celles qui restent vous surprend-elle ?
      markdown: Quelles variables partent les premières, et pourquoi, à votre avis ? L'une de celles qui restent vous surprend-elle ?
- cell: tables.table(
  shows:
    tags: answer
    outputs:
    - html:
        text: |-
          Matrice du jeu de test
          | Prédiction
          Réalité | Adelie | Chinstrap | Gentoo
          Adelie | <b>44</b> | <b>0</b> | <b>0</b>
          Chinstrap | <b>2</b> | <b>18</b> | <b>0</b>
          Gentoo | <b>0</b> | <b>0</b> | <b>36</b>
        markup: |-
          <table class="lesson-table matrix"> <caption>
          <thead> <tr> <td> <th scope="colgroup" colspan="3">
          <tr> <th scope="col"> <th scope="col"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td style="background:#0072b26a"> <td style="background:#0072b210"> <td style="background:#0072b210">
          <tr> <th scope="row"> <td style="background:#0072b219"> <td style="background:#0072b261"> <td style="background:#0072b210">
          <tr> <th scope="row"> <td style="background:#0072b210"> <td style="background:#0072b210"> <td style="background:#0072b26a">
    - printed: 'Exactitude : 0.980'
    - html:
        text: |-
          Mesures par espèce, sur le test
          Espèce | Rappel | Précision
          Adelie | 100,0 % | 95,7 %
          Chinstrap | 90,0 % | 100,0 %
          Gentoo | 100,0 % | 100,0 %
        markup: |-
          <table class="lesson-table"> <caption>
          <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col">
          <tbody> <tr> <th scope="row"> <td> <td>
          <tr> <th scope="row"> <td> <td> ×2
- prose: answer
  shows: behind the fold
- value: justes.sum()
  shows: '98'
- value: len(y_test)
  shows: '100'
- value: matrice[1, 0]
  shows: '2'
- value: rappels[1]:.1%
  shows: 90,0 %
- value: precisions[0]:.1%
  shows: 95,7 %
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: evaluer
      kind: task
      variables:
      - name: prediction
        read: '''''.join(str(espece)[0] for espece in prediction)'
        expected: AACGAAGGGAAACGAGCGAACGAGACGAGCACACAAAAACAACCGGGACCGAGAGAGGAAGCAGACGAAAAACGGGGAAAGAACAGAGGGCAGAGGGGAA
        tolerance: 0.0001
        wrong:
        - value: GGGACCGAAAACCGAGCAACGCGGAACCAAGGAGGGCGCAGGGACGGGCAGGACAACAGAAAAGGAAGAAACGAAAGGCAAAAAGACCAGGCGAGACGAACGGAGAGGACCGAGCGACACGGAGCAAAAACGAGAACAGCGCCGAAAGCAAAGAAGAAGAGCACAAAAGGGGGAGCAACGGGCGAAAAAAAGGAGAGGGACACAGAAAGAGACGGGCAACAGCACAAGAAGAG
          message: Vous prédisez les oiseaux d'apprentissage, et non ceux du test.
        - value: AACGAAGGGAAACGAGCGAACGAGACGAGCACACAAAAACACCCGGGACCGAGAGAGGAAGCCGACGAAAAACGGGGAAAGAACAGAGGGCAGAGGGGAA
          message: Ce n'est pas ce que prédit `contre_tous`, ajusté sur le seul jeu d'apprentissage.
        - value: '[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[['
          message: Ce sont des probabilités. On demande une espèce par oiseau.
      - name: matrice
        read: matrice
        expected:
          Adelie:
            Adelie: 44
            Chinstrap: 0
            Gentoo: 0
          Chinstrap:
            Adelie: 2
            Chinstrap: 18
            Gentoo: 0
          Gentoo:
            Adelie: 0
            Chinstrap: 0
            Gentoo: 36
        tolerance: 0.0001
        wrong:
        - value: [~ 44 2 0, ~ 0 18 0, ~ 0 0 36]
          message: 'La matrice est transposée : la vérité va en lignes, et se passe en premier.'
        - value: [~ 1 0 0, ~ 0.1 0.9 0, ~ 0 0 1]
          message: Gardez des nombres d'oiseaux, sans `normalize`.
      - name: exactitude
        read: exactitude
        expected: 0.98
        tolerance: 0.0001
        wrong:
        - value: 0.02
          message: C'est le taux d'erreur.
        - value: 98.0
          message: Divisez par le nombre d'oiseaux du test, sans passer en pourcentage.
        - value: 0.96666667
          message: C'est la moyenne des rappels. L'exactitude donne le même poids à chaque oiseau.
      - name: rappels
        read: rappels
        expected:
          Adelie: 1.0
          Chinstrap: 0.9
          Gentoo: 1.0
        tolerance: 0.0001
        wrong:
        - value: ~ 0.95652174 1 1
          message: '`rappels` contient les précisions. Un rappel se rapporte aux oiseaux qui sont réellement de l''espèce.'
        - value: ~ 0.44 0.18 0.36
          message: Vous divisez par tous les oiseaux du test, et non par ceux de l'espèce.
        - value: 0.96666667
          message: 'Il faut un rappel par espèce, et non leur moyenne : voyez `average=None`.'
      - name: precisions
        read: precisions
        expected:
          Adelie: 0.95652174
          Chinstrap: 1.0
          Gentoo: 1.0
        tolerance: 0.0001
        wrong:
        - value: ~ 1 0.9 1
          message: '`precisions` contient les rappels. Une précision se rapporte aux oiseaux attribués à l''espèce.'
        - value: 0.98550725
          message: 'Il faut une précision par espèce, et non leur moyenne : voyez `average=None`.'
      words: Quelles espèces le modèle confond-il ? Que montrent les rappels et les précisions, que l'exactitude ne montrait pas ?
      markdown: Quelles espèces le modèle confond-il ? Que montrent les rappels et les précisions, que l'exactitude ne montrait pas ?
- cell: plt.show()
  shows:
    tags: answer
    figure:
      alt: 'Les probabilités annoncées sur le test. En abscisse : Probabilité de l''espèce Adelie. En ordonnée : Oiseaux. Légende : Adelie, Chinstrap, Gentoo. En abscisse : Probabilité de l''espèce Chinstrap. En ordonnée : Oiseaux. En abscisse : Probabilité de l''espèce Gentoo. En ordonnée : Oiseaux.'
      artists:
        size: ~ 6 7
        axes:
        - title: Les probabilités annoncées sur le test
          place: ~ 3 1 0 0
          framed: true
          x:
            label: Probabilité de l'espèce Adelie
            scale: linear
            limits: ~ -0.05 1.05
            ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
            at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
          y:
            label: Oiseaux
            scale: linear
            limits: ~ 0 46.2
            ticks: 0 ; 10 ; 20 ; 30 ; 40 ; 50
            at: ~ 0 10 20 30 40 50
          legend: [Adelie, Chinstrap, Gentoo]
          drawn:
          - type: Rectangle
            label: Adelie
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#1f77b4ff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 1
              ~ 0 1 0 1 0 0 0 1
              ~ 0 1 0 5 0 6 0 28
          - type: Rectangle
            label: Chinstrap
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#ff7f0eff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 0 9 0 5 0 2 0 1
              ~ 0 0 0 1 0 0 0 0
              ~ 0 0 0 0 0 2 1 1
              ~ 1 1 1 1 0 0 1 1
              ~ 1 1 5 5 6 6 28 28
          - type: Rectangle
            label: Gentoo
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#2ca02cff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 9 44 5 6 2 2 1 1
              ~ 0 0 1 1 0 0 0 0
              ~ 0 0 0 0 2 2 1 1
              ~ 1 1 1 1 0 0 1 1
              ~ 1 1 5 5 6 6 28 28
        - place: ~ 3 1 1 1
          framed: true
          x:
            label: Probabilité de l'espèce Chinstrap
            scale: linear
            limits: ~ -0.05 1.05
            ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
            at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
          y:
            label: Oiseaux
            scale: linear
            limits: ~ 0 68.25
            ticks: 0 ; 20 ; 40 ; 60 ; 80
            at: ~ 0 20 40 60 80
          drawn:
          - type: Rectangle
            label: Adelie
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#1f77b4ff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 0 32 0 4 0 3 0 1
              ~ 0 1 0 1 0 0 0 1
              ~ 0 1 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
          - type: Rectangle
            label: Chinstrap
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#ff7f0eff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 32 32 4 4 3 3 1 1
              ~ 1 1 1 1 0 0 1 1
              ~ 1 1 0 2 0 0 0 0
              ~ 0 0 0 0 0 2 0 0
              ~ 0 2 0 5 0 2 0 7
          - type: Rectangle
            label: Gentoo
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#2ca02cff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 32 65 4 7 3 3 1 1
              ~ 1 1 1 1 0 0 1 1
              ~ 1 1 2 2 0 0 0 0
              ~ 0 0 0 0 2 2 0 0
              ~ 2 2 5 5 2 2 7 7
        - place: ~ 3 1 2 2
          framed: true
          x:
            label: Probabilité de l'espèce Gentoo
            scale: linear
            limits: ~ -0.05 1.05
            ticks: −0.2 ; 0.0 ; 0.2 ; 0.4 ; 0.6 ; 0.8 ; 1.0 ; 1.2
            at: ~ -0.2 0 0.2 0.4 0.6 0.8 1 1.2
          y:
            label: Oiseaux
            scale: linear
            limits: ~ 0 61.95
            ticks: 0 ; 20 ; 40 ; 60 ; 80
            at: ~ 0 20 40 60 80
          drawn:
          - type: Rectangle
            label: Adelie
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#1f77b4ff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 0 42 0 2 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
          - type: Rectangle
            label: Chinstrap
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#ff7f0eff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 42 59 2 3 0 1 0 1
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
          - type: Rectangle
            label: Gentoo
            visible: true
            alpha: null
            zorder: ~ 1
            facecolor: '#2ca02cff'
            edgecolor: '#00000000'
            linewidth: ~ 1
            linestyle: solid
            hatch: null
            x: |-
              ~ -3.469447e-18 0.05 0.05 0.1 0.1 0.15 0.15 0.2
              ~ 0.2 0.25 0.25 0.3 0.3 0.35 0.35 0.4
              ~ 0.4 0.45 0.45 0.5 0.5 0.55 0.55 0.6
              ~ 0.6 0.65 0.65 0.7 0.7 0.75 0.75 0.8
              ~ 0.8 0.85 0.85 0.9 0.9 0.95 0.95 1
            y: |-
              ~ 59 59 3 3 1 1 1 1
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 0 0 0
              ~ 0 0 0 0 0 4 0 32
- prose: answer
  shows: behind the fold
- cell: 'for espece in especes:'
  shows:
    tags: answer hide-code
    outputs:
    - chart:
        caption: Probabilité d'être un manchot Adélie, selon l'espèce réelle
        alt: Un point par oiseau. Adélie, de 0,58 à 1,00 ; À jugulaire, de 0,00 à 0,51 ; Papou, de 0,00 à 0,07.
        ratio: 2.6
        x:
          label: Probabilité annoncée
          min: -0.03
          max: 1.03
          ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
          percent: false
          log: false
          categorical: false
        y:
          min: -0.5
          max: 2.5
          ticks: [[0.0, Adélie], [1.0, À jugulaire], [2.0, Papou]]
          percent: false
          log: false
          categorical: true
        marks:
        - type: points
          colour: ['#0072b2', '#56b4e9']
          x: |-
            ~ 0.82961154 0.94927209 0.57856583 0.96617913 0.98735626 0.8608185 0.96701527 0.94821942
            ~ 0.99652352 0.97509855 0.69296252 0.92913592 0.97920902 0.95206811 0.95258759 0.99255947
            ~ 0.98617671 0.99919262 0.99563627 0.97312322 0.97022151 0.96602563 0.60519745 0.97188615
            ~ 0.9568944 0.97678773 0.98999947 0.99291566 0.97355612 0.86191827 0.85205587 0.94291173
            ~ 0.75483224 0.89093791 0.98544455 0.95194104 0.9518985 0.97625201 0.94894304 0.98045482
            ~ 0.99741776 0.88883624 0.98019166 0.94062285
          y: |-
            ~ -0.25 0.059016994 -0.013932023 -0.20491503 0.031152949 -0.15983006 0.14918694 0.076237921
            ~ -0.1876941 0.12132289 0.048373876 0.16640786 0.093458848 0.020509831 0.13854382 -0.24342219
            ~ 0.065594803 -0.1253882 0.18362879 -0.0073542138 0.11067977 -0.22620126 0.0098667131 0.1279007
            ~ 0.24593469 0.17298567 -0.017997332 0.02708764 -0.045861377 -0.23684438 0.072172612 -0.11881039
            ~ 0.1902066 0.044308567 -0.14667444 0.16234256 -0.21962346 0.089393539 0.20742753 -0.17453848
            ~ -0.12945351 -0.011419523 0.033665449 -0.15731756
          tips:
          - Adélie, 0,83
          - Adélie, 0,95
          - Adélie, 0,58
          - Adélie, 0,97
          - Adélie, 0,99
          - Adélie, 0,86
          - Adélie, 0,97
          - Adélie, 0,95
          - Adélie, 1,00
          - Adélie, 0,98
          - Adélie, 0,69
          - Adélie, 0,93
          - Adélie, 0,98
          - Adélie, 0,95
          - Adélie, 0,95
          - Adélie, 0,99
          - Adélie, 0,99
          - Adélie, 1,00
          - Adélie, 1,00
          - Adélie, 0,97
          - Adélie, 0,97
          - Adélie, 0,97
          - Adélie, 0,61
          - Adélie, 0,97
          - Adélie, 0,96
          - Adélie, 0,98
          - Adélie, 0,99
          - Adélie, 0,99
          - Adélie, 0,97
          - Adélie, 0,86
          - Adélie, 0,85
          - Adélie, 0,94
          - Adélie, 0,75
          - Adélie, 0,89
          - Adélie, 0,99
          - Adélie, 0,95
          - Adélie, 0,95
          - Adélie, 0,98
          - Adélie, 0,95
          - Adélie, 0,98
          - Adélie, 1,00
          - Adélie, 0,89
          - Adélie, 0,98
          - Adélie, 0,94
          shape: circle
          size: 3
          opacity: 0.65
        - type: points
          colour: ['#d55e00', '#f5a031']
          x: |-
            ~ 0.020287147 0.078228507 0.11825175 0.020321807 0.031118798 0.075986685 0.016510518 0.2876886
            ~ 0.04405956 0.50200013 0.14522405 0.0068190034 0.0060386012 0.083214105 0.0022220777 0.50927208
            ~ 0.050616822 0.060502771 0.0052347179 0.17901403
          y: |-
            ~ 0.86803399 0.95820393 1.1942719 0.93033989 0.97542486 1.2114928 0.82952683 0.94756081
            ~ 0.80166278 0.91969677 1.2287138 1.0377308 1.0828157 0.89183272 1.1000367 0.90905365
            ~ 0.83610463 0.99922359 0.89841053 1.0615295
          tips:
          - À jugulaire, 0,02
          - À jugulaire, 0,08
          - À jugulaire, 0,12
          - À jugulaire, 0,02
          - À jugulaire, 0,03
          - À jugulaire, 0,08
          - À jugulaire, 0,02
          - À jugulaire, 0,29
          - À jugulaire, 0,04
          - À jugulaire, 0,50
          - À jugulaire, 0,15
          - À jugulaire, 0,01
          - À jugulaire, 0,01
          - À jugulaire, 0,08
          - À jugulaire, 0,00
          - À jugulaire, 0,51
          - À jugulaire, 0,05
          - À jugulaire, 0,06
          - À jugulaire, 0,01
          - À jugulaire, 0,18
          shape: triangle
          size: 3
          opacity: 0.65
        - type: points
          colour: ['#009e73', '#2fbf94']
          x: |-
            ~ 0.0010132657 0.0027364123 0.0047750232 0.00061285318 0.00049544138 0.070301426 0.018077166 0.0049276126
            ~ 3.9505185e-05 0.018772388 0.0014546042 0.00067551806 0.0077426032 0.0043438792 0.00062920934 0.010643822
            ~ 0.0015316142 0.0028877835 0.018175581 0.0010726629 0.0093610159 0.0045953493 0.004691304 0.038046218
            ~ 0.0018704495 0.0020839715 0.0034582832 0.0019987988 0.00028102659 0.0012949768 0.00030424069 0.011360462
            ~ 0.0019694716 0.00069353611 0.0046706467 0.038261471
          y: |-
            ~ 2.177051 2.104102 1.913119 2.222136 1.7672209 1.8852549 2.0032889 2.2393569
            ~ 1.8573909 1.7844419 1.9024758 1.8467478 2.1557647 1.9647817 2.2008497 1.8188837
            ~ 1.9369177 2.0549517 1.8639687 1.7910197 2.2180706 2.1451216 1.8082406 2.1172576
            ~ 1.9262746 2.2352916 1.9713595 2.0164445 2.1344785 1.9434955 1.7525125 2.1795635
            ~ 1.7975975 2.1066145 1.9156315 2.2246485
          tips:
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,07
          - Papou, 0,02
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,02
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,02
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,04
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,04
          shape: square
          size: 3
          opacity: 0.65
    - chart:
        caption: Probabilité d'être un manchot à jugulaire, selon l'espèce réelle
        alt: Un point par oiseau. Adélie, de 0,00 à 0,42 ; À jugulaire, de 0,47 à 0,99 ; Papou, de 0,00 à 0,08.
        ratio: 2.6
        x:
          label: Probabilité annoncée
          min: -0.03
          max: 1.03
          ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
          percent: false
          log: false
          categorical: false
        y:
          min: -0.5
          max: 2.5
          ticks: [[0.0, Adélie], [1.0, À jugulaire], [2.0, Papou]]
          percent: false
          log: false
          categorical: true
        marks:
        - type: points
          colour: ['#0072b2', '#56b4e9']
          x: |-
            ~ 0.17022772 0.047890519 0.42113044 0.032728639 0.011936993 0.13876751 0.031819353 0.048571502
            ~ 0.0027972662 0.0027191865 0.28769667 0.0086301815 0.020578879 0.046090994 0.0011055382 0.0058614441
            ~ 0.0007376706 0.00045192028 0.0037528339 0.011060563 0.020332083 0.027605204 0.39211083 0.011296142
            ~ 0.0031792564 0.00035901649 0.0073959661 0.0050370197 0.025055796 0.12648301 0.087975529 0.053706043
            ~ 0.24439614 0.097492795 0.0081798009 0.023116864 0.045299066 0.016425686 0.031858679 0.015860271
            ~ 0.00035201521 0.11022695 0.013607354 0.058124114
          y: |-
            ~ -0.25 0.059016994 -0.013932023 -0.20491503 0.031152949 -0.15983006 0.14918694 0.076237921
            ~ -0.1876941 0.12132289 0.048373876 0.16640786 0.093458848 0.020509831 0.13854382 -0.24342219
            ~ 0.065594803 -0.1253882 0.18362879 -0.0073542138 0.11067977 -0.22620126 0.0098667131 0.1279007
            ~ 0.24593469 0.17298567 -0.017997332 0.02708764 -0.045861377 -0.23684438 0.072172612 -0.11881039
            ~ 0.1902066 0.044308567 -0.14667444 0.16234256 -0.21962346 0.089393539 0.20742753 -0.17453848
            ~ -0.12945351 -0.011419523 0.033665449 -0.15731756
          tips:
          - Adélie, 0,17
          - Adélie, 0,05
          - Adélie, 0,42
          - Adélie, 0,03
          - Adélie, 0,01
          - Adélie, 0,14
          - Adélie, 0,03
          - Adélie, 0,05
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,29
          - Adélie, 0,01
          - Adélie, 0,02
          - Adélie, 0,05
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,02
          - Adélie, 0,03
          - Adélie, 0,39
          - Adélie, 0,01
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,01
          - Adélie, 0,03
          - Adélie, 0,13
          - Adélie, 0,09
          - Adélie, 0,05
          - Adélie, 0,24
          - Adélie, 0,10
          - Adélie, 0,01
          - Adélie, 0,02
          - Adélie, 0,05
          - Adélie, 0,02
          - Adélie, 0,03
          - Adélie, 0,02
          - Adélie, 0,00
          - Adélie, 0,11
          - Adélie, 0,01
          - Adélie, 0,06
          shape: circle
          size: 3
          opacity: 0.65
        - type: points
          colour: ['#d55e00', '#f5a031']
          x: |-
            ~ 0.85077478 0.88798626 0.88138813 0.97284965 0.96498287 0.72580713 0.98098706 0.70578666
            ~ 0.95468709 0.46860787 0.84992393 0.92968239 0.98257685 0.88887918 0.9705413 0.48056244
            ~ 0.94328163 0.89759982 0.98888744 0.81812133
          y: |-
            ~ 0.86803399 0.95820393 1.1942719 0.93033989 0.97542486 1.2114928 0.82952683 0.94756081
            ~ 0.80166278 0.91969677 1.2287138 1.0377308 1.0828157 0.89183272 1.1000367 0.90905365
            ~ 0.83610463 0.99922359 0.89841053 1.0615295
          tips:
          - À jugulaire, 0,85
          - À jugulaire, 0,89
          - À jugulaire, 0,88
          - À jugulaire, 0,97
          - À jugulaire, 0,96
          - À jugulaire, 0,73
          - À jugulaire, 0,98
          - À jugulaire, 0,71
          - À jugulaire, 0,95
          - À jugulaire, 0,47
          - À jugulaire, 0,85
          - À jugulaire, 0,93
          - À jugulaire, 0,98
          - À jugulaire, 0,89
          - À jugulaire, 0,97
          - À jugulaire, 0,48
          - À jugulaire, 0,94
          - À jugulaire, 0,90
          - À jugulaire, 0,99
          - À jugulaire, 0,82
          shape: triangle
          size: 3
          opacity: 0.65
        - type: points
          colour: ['#009e73', '#2fbf94']
          x: |-
            ~ 0.07789141 0.0099597269 0.0011740496 0.06274614 0.0013449311 0.00036545716 0.00044050985 0.0027888197
            ~ 0.055265854 0.0018685586 0.013067984 0.0087846813 0.019902362 0.018475735 0.004779704 0.0011251411
            ~ 0.012540781 0.022072969 0.0027603828 0.002220838 0.0044976486 0.0011582486 0.032665202 0.011224101
            ~ 0.00997788 0.0020354562 0.019974851 0.0013822436 0.0086327468 0.015608392 0.030125231 0.0017497619
            ~ 0.0052189025 0.015151206 0.0091495853 0.0024905163
          y: |-
            ~ 2.177051 2.104102 1.913119 2.222136 1.7672209 1.8852549 2.0032889 2.2393569
            ~ 1.8573909 1.7844419 1.9024758 1.8467478 2.1557647 1.9647817 2.2008497 1.8188837
            ~ 1.9369177 2.0549517 1.8639687 1.7910197 2.2180706 2.1451216 1.8082406 2.1172576
            ~ 1.9262746 2.2352916 1.9713595 2.0164445 2.1344785 1.9434955 1.7525125 2.1795635
            ~ 1.7975975 2.1066145 1.9156315 2.2246485
          tips:
          - Papou, 0,08
          - Papou, 0,01
          - Papou, 0,00
          - Papou, 0,06
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,06
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,01
          - Papou, 0,02
          - Papou, 0,02
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,02
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,00
          - Papou, 0,03
          - Papou, 0,01
          - Papou, 0,01
          - Papou, 0,00
          - Papou, 0,02
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,02
          - Papou, 0,03
          - Papou, 0,00
          - Papou, 0,01
          - Papou, 0,02
          - Papou, 0,01
          - Papou, 0,00
          shape: square
          size: 3
          opacity: 0.65
    - chart:
        caption: Probabilité d'être un manchot papou, selon l'espèce réelle
        alt: Un point par oiseau. Adélie, de 0,00 à 0,06 ; À jugulaire, de 0,00 à 0,20 ; Papou, de 0,92 à 1,00.
        ratio: 2.6
        x:
          label: Probabilité annoncée
          min: -0.03
          max: 1.03
          ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
          percent: false
          log: false
          categorical: false
        y:
          min: -0.5
          max: 2.5
          ticks: [[0.0, Adélie], [1.0, À jugulaire], [2.0, Papou]]
          percent: false
          log: false
          categorical: true
        marks:
        - type: points
          colour: ['#0072b2', '#56b4e9']
          x: |-
            ~ 0.00016073768 0.0028373933 0.00030372995 0.0010922262 0.00070674681 0.00041399626 0.0011653766 0.0032090815
            ~ 0.000679217 0.022182266 0.019340815 0.062233896 0.00021210628 0.0018408912 0.046306875 0.0015790886
            ~ 0.013085624 0.00035545786 0.00061090021 0.015816217 0.0094464122 0.0063691666 0.0026917236 0.016817705
            ~ 0.039926343 0.022853258 0.0026045614 0.0020473177 0.0013880883 0.011598719 0.059968601 0.003382225
            ~ 0.00077162171 0.011569298 0.0063756527 0.0249421 0.0028024351 0.0073223052 0.019198283 0.0036849102
            ~ 0.0022302248 0.00093680128 0.0062009883 0.0012530372
          y: |-
            ~ -0.25 0.059016994 -0.013932023 -0.20491503 0.031152949 -0.15983006 0.14918694 0.076237921
            ~ -0.1876941 0.12132289 0.048373876 0.16640786 0.093458848 0.020509831 0.13854382 -0.24342219
            ~ 0.065594803 -0.1253882 0.18362879 -0.0073542138 0.11067977 -0.22620126 0.0098667131 0.1279007
            ~ 0.24593469 0.17298567 -0.017997332 0.02708764 -0.045861377 -0.23684438 0.072172612 -0.11881039
            ~ 0.1902066 0.044308567 -0.14667444 0.16234256 -0.21962346 0.089393539 0.20742753 -0.17453848
            ~ -0.12945351 -0.011419523 0.033665449 -0.15731756
          tips:
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,02
          - Adélie, 0,02
          - Adélie, 0,06
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,05
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,02
          - Adélie, 0,01
          - Adélie, 0,01
          - Adélie, 0,00
          - Adélie, 0,02
          - Adélie, 0,04
          - Adélie, 0,02
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,06
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,01
          - Adélie, 0,02
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,02
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,00
          - Adélie, 0,01
          - Adélie, 0,00
          shape: circle
          size: 3
          opacity: 0.65
        - type: points
          colour: ['#d55e00', '#f5a031']
          x: |-
            ~ 0.12893808 0.033785231 0.00036011843 0.0068285454 0.0038983323 0.19820619 0.0025024259 0.0065247373
            ~ 0.0012533547 0.029391995 0.0048520253 0.06349861 0.011384549 0.027906714 0.027236621 0.010165478
            ~ 0.0061015461 0.041897408 0.0058778421 0.0028646394
          y: |-
            ~ 0.86803399 0.95820393 1.1942719 0.93033989 0.97542486 1.2114928 0.82952683 0.94756081
            ~ 0.80166278 0.91969677 1.2287138 1.0377308 1.0828157 0.89183272 1.1000367 0.90905365
            ~ 0.83610463 0.99922359 0.89841053 1.0615295
          tips:
          - À jugulaire, 0,13
          - À jugulaire, 0,03
          - À jugulaire, 0,00
          - À jugulaire, 0,01
          - À jugulaire, 0,00
          - À jugulaire, 0,20
          - À jugulaire, 0,00
          - À jugulaire, 0,01
          - À jugulaire, 0,00
          - À jugulaire, 0,03
          - À jugulaire, 0,00
          - À jugulaire, 0,06
          - À jugulaire, 0,01
          - À jugulaire, 0,03
          - À jugulaire, 0,03
          - À jugulaire, 0,01
          - À jugulaire, 0,01
          - À jugulaire, 0,04
          - À jugulaire, 0,01
          - À jugulaire, 0,00
          shape: triangle
          size: 3
          opacity: 0.65
        - type: points
          colour: ['#009e73', '#2fbf94']
          x: |-
            ~ 0.92109532 0.98730386 0.99405093 0.93664101 0.99815963 0.92933312 0.98148232 0.99228357
            ~ 0.94469464 0.97935905 0.98547741 0.9905398 0.97235504 0.97718039 0.99459109 0.98823104
            ~ 0.9859276 0.97503925 0.97906404 0.9967065 0.98614134 0.9942464 0.96264349 0.95072968
            ~ 0.98815167 0.99588057 0.97656687 0.99661896 0.99108623 0.98309663 0.96957053 0.98688978
            ~ 0.99281163 0.98415526 0.98617977 0.95924801
          y: |-
            ~ 2.177051 2.104102 1.913119 2.222136 1.7672209 1.8852549 2.0032889 2.2393569
            ~ 1.8573909 1.7844419 1.9024758 1.8467478 2.1557647 1.9647817 2.2008497 1.8188837
            ~ 1.9369177 2.0549517 1.8639687 1.7910197 2.2180706 2.1451216 1.8082406 2.1172576
            ~ 1.9262746 2.2352916 1.9713595 2.0164445 2.1344785 1.9434955 1.7525125 2.1795635
            ~ 1.7975975 2.1066145 1.9156315 2.2246485
          tips:
          - Papou, 0,92
          - Papou, 0,99
          - Papou, 0,99
          - Papou, 0,94
          - Papou, 1,00
          - Papou, 0,93
          - Papou, 0,98
          - Papou, 0,99
          - Papou, 0,94
          - Papou, 0,98
          - Papou, 0,99
          - Papou, 0,99
          - Papou, 0,97
          - Papou, 0,98
          - Papou, 0,99
          - Papou, 0,99
          - Papou, 0,99
          - Papou, 0,98
          - Papou, 0,98
          - Papou, 1,00
          - Papou, 0,99
          - Papou, 0,99
          - Papou, 0,96
          - Papou, 0,95
          - Papou, 0,99
          - Papou, 1,00
          - Papou, 0,98
          - Papou, 1,00
          - Papou, 0,99
          - Papou, 0,98
          - Papou, 0,97
          - Papou, 0,99
          - Papou, 0,99
          - Papou, 0,98
          - Papou, 0,99
          - Papou, 0,96
          shape: square
          size: 3
          opacity: 0.65
- prose: answer
  shows: behind the fold
- value: plus_basse:.2f
  shows: 0,92
- value: plus_haute:.2f
  shows: 0,20
- value: annonce:.0%
  shows: 93 %
- value: reussite:.0%
  shows: 99 %
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: probabilites
      kind: task
      variables:
      - name: probas
        read: sorted(probas.columns)
        expected: [Adelie, Chinstrap, Gentoo]
        tolerance: 0.0001
        wrong:
        - value: ~ 0 1 2
          message: 'Nommez les colonnes : `classes_` donne les espèces dans le bon ordre.'
      - name: probas
        read: 1 + probas[['Adelie', 'Chinstrap', 'Gentoo']]
        expected:
          length: '100'
          mean: 15.8
          sample:
          - Adelie: 1.8296115
            Chinstrap: 1.1702277
            Gentoo: 1.0001607
          - Adelie: 1.9873563
            Chinstrap: 1.011937
            Gentoo: 1.0007067
          - Adelie: 1.9965235
            Chinstrap: 1.0027973
            Gentoo: 1.0006792
          - Adelie: 1.979209
            Chinstrap: 1.0205789
            Gentoo: 1.0002121
          - Adelie: 1.9991926
            Chinstrap: 1.0004519
            Gentoo: 1.0003555
          - Adelie: 1.0077426
            Chinstrap: 1.0199024
            Gentoo: 1.972355
          - Adelie: 1.0015316
            Chinstrap: 1.0125408
            Gentoo: 1.9859276
          - Adelie: 1.009361
            Chinstrap: 1.0044976
            Gentoo: 1.9861413
          - Adelie: 1.0605028
            Chinstrap: 1.8975998
            Gentoo: 1.0418974
          - Adelie: 1.9518985
            Chinstrap: 1.0452991
            Gentoo: 1.0028024
          - Adelie: 1.179014
            Chinstrap: 1.8181213
            Gentoo: 1.0028646
          - Adelie: 1.9406228
            Chinstrap: 1.0581241
            Gentoo: 1.001253
        tolerance: 0.003
        wrong:
        - value:
            length: '100'
            mean: 15.8
            sample:
            - Adelie: 1.8296115
              Chinstrap: 1.0001607
              Gentoo: 1.1702277
            - Adelie: 1.9873563
              Chinstrap: 1.0007067
              Gentoo: 1.011937
            - Adelie: 1.9965235
              Chinstrap: 1.0006792
              Gentoo: 1.0027973
            - Adelie: 1.979209
              Chinstrap: 1.0002121
              Gentoo: 1.0205789
            - Adelie: 1.9991926
              Chinstrap: 1.0003555
              Gentoo: 1.0004519
            - Adelie: 1.0077426
              Chinstrap: 1.972355
              Gentoo: 1.0199024
            - Adelie: 1.0015316
              Chinstrap: 1.9859276
              Gentoo: 1.0125408
            - Adelie: 1.009361
              Chinstrap: 1.9861413
              Gentoo: 1.0044976
            - Adelie: 1.0605028
              Chinstrap: 1.0418974
              Gentoo: 1.8975998
            - Adelie: 1.9518985
              Chinstrap: 1.0028024
              Gentoo: 1.0452991
            - Adelie: 1.179014
              Chinstrap: 1.0028646
              Gentoo: 1.8181213
            - Adelie: 1.9406228
              Chinstrap: 1.001253
              Gentoo: 1.0581241
          message: Les noms ne sont pas sur les bonnes colonnes. `predict_proba` suit l'ordre de `classes_`.
        - value:
            length: '233'
            mean: 15.914163
            sample:
            - Adelie: 1.0014607
              Chinstrap: 1.0115478
              Gentoo: 1.9869915
            - Adelie: 1.004663
              Chinstrap: 1.0259117
              Gentoo: 1.9694252
            - Adelie: 1.0010958
              Chinstrap: 1.0034705
              Gentoo: 1.9954337
            - Adelie: 1.9594887
              Chinstrap: 1.0102439
              Gentoo: 1.0302674
            - Adelie: 1.8079838
              Chinstrap: 1.189875
              Gentoo: 1.0021412
            - Adelie: 1.0470076
              Chinstrap: 1.9513215
              Gentoo: 1.0016708
            - Adelie: 1.064532
              Chinstrap: 1.0005415
              Gentoo: 1.9349265
            - Adelie: 1.0023194
              Chinstrap: 1.0048016
              Gentoo: 1.992879
            - Adelie: 1.0391822
              Chinstrap: 1.0009706
              Gentoo: 1.9598472
            - Adelie: 1.0029464
              Chinstrap: 1.048961
              Gentoo: 1.9480926
            - Adelie: 1.0329728
              Chinstrap: 1.9612481
              Gentoo: 1.0057791
            - Adelie: 1.9891585
              Chinstrap: 1.0101525
              Gentoo: 1.000689
          message: Ce sont les probabilités des oiseaux d'apprentissage.
        - value:
            length: '100'
            mean: 49.270617
            sample:
            - Adelie: 5.6621746
              Chinstrap: -0.36598313
              Gentoo: -7.5581487
            - Adelie: 6.957919
              Chinstrap: -3.4058386
              Gentoo: -6.2439815
            - Adelie: 8.5336889
              Chinstrap: -4.8733553
              Gentoo: -6.2909405
            - Adelie: 7.958144
              Chinstrap: -2.8422109
              Gentoo: -7.4381469
            - Adelie: 10.423225
              Chinstrap: -6.7008255
              Gentoo: -6.9410212
            - Adelie: -3.8840871
              Chinstrap: -2.9280331
              Gentoo: 3.8068464
            - Adelie: -5.4804505
              Chinstrap: -3.3667058
              Gentoo: 5.2110591
            - Adelie: -3.680812
              Chinstrap: -4.4186164
              Gentoo: 4.4010408
            - Adelie: -1.9502236
              Chinstrap: 2.0341426
              Gentoo: -2.3336522
            - Adelie: 4.2157425
              Chinstrap: -2.0376814
              Gentoo: -4.8644766
            - Adelie: -0.43373039
              Chinstrap: 2.9908877
              Gentoo: -4.7795013
            - Adelie: 5.4815641
              Chinstrap: -1.7321656
              Gentoo: -5.6309059
          message: Ce sont les scores, et non les probabilités.
        - value:
            length: '100'
            mean: 15.8
            sample:
            - Adelie: 1.8552116
              Chinstrap: 1.1445515
              Gentoo: 1.0002369
            - Adelie: 1.9867756
              Chinstrap: 1.0126816
              Gentoo: 1.0005428
            - Adelie: 1.9967675
              Chinstrap: 1.002729
              Gentoo: 1.0005034
            - Adelie: 1.9873089
              Chinstrap: 1.0122359
              Gentoo: 1.0004552
            - Adelie: 1.9989403
              Chinstrap: 1.0003081
              Gentoo: 1.0007516
            - Adelie: 1.0057035
              Chinstrap: 1.0154568
              Gentoo: 1.9788397
            - Adelie: 1.0008499
              Chinstrap: 1.0085127
              Gentoo: 1.9906373
            - Adelie: 1.0063076
              Chinstrap: 1.0035902
              Gentoo: 1.9901022
            - Adelie: 1.0564112
              Chinstrap: 1.9212628
              Gentoo: 1.022326
            - Adelie: 1.95905
              Chinstrap: 1.036734
              Gentoo: 1.004216
            - Adelie: 1.1630259
              Chinstrap: 1.8350392
              Gentoo: 1.0019349
            - Adelie: 1.9457089
              Chinstrap: 1.0534339
              Gentoo: 1.0008572
          message: Ce modèle emploie les six variables. Ajustez-le sur `retenues`.
      words: Quelle espèce le modèle distingue-t-il le plus nettement ? Entre lesquelles hésite-t-il ?
      markdown: Quelle espèce le modèle distingue-t-il le plus nettement ? Entre lesquelles hésite-t-il ?
- value: 0.8 / (0.6 + 0.8 + 0.1):.2f
  shows: 0,53
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: normaliser
      kind: numeric
      steps:
      - label: Probabilité
        value: 0.53333333
        written: 0,53
        digits: 2
        percent: false
        wrong:
        - value: 0.8
          written: 0,80
          message: C'est la sortie du modèle binaire, avant la division.
        - value: 0.43190648
          written: 0,43
          message: Vous avez appliqué softmax, qui attend des scores. Une simple division suffit.
        - value: 0.57142857
          written: 0,57
          message: Le total comprend aussi le modèle des papous.
      markdown: |-
        - Probabilité : …

        <details><summary>Réponse</summary>

        - Probabilité : 0,53

        </details>
- cell: plt.show()
  shows:
    tags: answer
    outputs:
    - html:
        text: |-
          <div> | 308 | 330
          bill_length_mm | 42.50 | 42.50
          bill_depth_mm | 16.70 | 17.30
          body_mass_g | 3350.00 | 3350.00
          sex_male | 0.00 | 0.00
          Adelie | 0.50 | 0.51
          Chinstrap | 0.47 | 0.48
          Gentoo | 0.03 | 0.01
          </div>
        markup: |-
          <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th>
          <tbody> <tr> <th> <td> <td>
          <tr> <th> <td> <td> ×6
    - printed: |-
        Longueur du bec des femelles
        Adelie 37.3
        Chinstrap 46.7
        Gentoo 45.6
    - figure:
        alt: 'Les oiseaux mal classés du test. En abscisse : Longueur du bec (mm). En ordonnée : Hauteur du bec (mm). Légende : Adelie, Chinstrap, Gentoo, Erreur.'
        artists:
          size: ~ 4.6 3.3
          axes:
          - title: Les oiseaux mal classés du test
            place: ~ 1 1 0 0
            framed: true
            x:
              label: Longueur du bec (mm)
              scale: linear
              limits: ~ 30.95 56.25
              ticks: 30 ; 35 ; 40 ; 45 ; 50 ; 55 ; 60
              at: ~ 30 35 40 45 50 55 60
            y:
              label: Hauteur du bec (mm)
              scale: linear
              limits: ~ 13.1 21.9
              ticks: 13 ; 14 ; 15 ; 16 ; 17 ; 18 ; 19 ; 20 ; 21 ; 22
              at: |-
                ~ 13 14 15 16 17 18 19 20
                ~ 21 22
            legend: [Adelie, Chinstrap, Gentoo, Erreur]
            drawn:
            - type: PathCollection
              label: Adelie
              visible: true
              alpha: null
              zorder: ~ 1
              facecolor: '#1f77b4ff'
              edgecolor: '#1f77b4ff'
              linewidth: ~ 1
              linestyle: '[(np.float64(0.0), None)]'
              hatch: null
              sizes: ~ 36
              shape: ~ 0 -0.5 0.13260155 -0.5 0.25978994 -0.44731685 0.35355339 -0.35355339
              x: |-
                ~ 41.3 37 46 39.7 38.8 37.9 36.9 41.4
                ~ 36.3 38.8 45.8 43.2 37.7 40.6 39.6 35.3
                ~ 32.1 34.6 33.5 41.1 41.5 41.4 42.2 37
                ~ 36.2 37.5 34.6 38.3 36.6 40.2 40.9 37.3
                ~ 43.1 39.5 39.7 42.8 42 40.8 42.7 36.2
                ~ 35.1 41.1 36.4 36.4
              y: |-
                ~ 20.3 16.9 21.5 18.9 20 18.6 18.6 18.6
                ~ 19.5 17.2 18.9 19 19.8 18.6 18.1 18.9
                ~ 15.5 21.1 19 18.2 18.5 18.5 18.5 16.5
                ~ 16.1 18.5 17.2 19.2 18.4 17.1 16.8 16.8
                ~ 19.2 16.7 18.4 18.5 19.5 18.4 18.3 17.3
                ~ 19.4 18.6 17 17.1
            - type: PathCollection
              label: Chinstrap
              visible: true
              alpha: null
              zorder: ~ 1
              facecolor: '#ff7f0eff'
              edgecolor: '#ff7f0eff'
              linewidth: ~ 1
              linestyle: '[(np.float64(0.0), None)]'
              hatch: null
              sizes: ~ 36
              shape: ~ 0 0.5 -0.5 -0.5 0.5 -0.5 0 0.5
              x: |-
                ~ 50.8 45.7 50.3 51.9 51.3 49.2 52.7 43.2
                ~ 51.7 42.5 49 52 50.2 45.2 50.9 42.5
                ~ 50.7 45.9 50.5 45.4
              y: |-
                ~ 18.5 17.3 20 19.5 19.2 18.2 19.8 16.6
                ~ 20.3 16.7 19.5 18.1 18.7 16.6 17.9 17.3
                ~ 19.7 17.1 18.4 18.7
            - type: PathCollection
              label: Gentoo
              visible: true
              alpha: null
              zorder: ~ 1
              facecolor: '#2ca02cff'
              edgecolor: '#2ca02cff'
              linewidth: ~ 1
              linestyle: '[(np.float64(0.0), None)]'
              hatch: null
              sizes: ~ 36
              shape: ~ -0.5 -0.5 0.5 -0.5 0.5 0.5 -0.5 0.5
              x: |-
                ~ 52.2 49.9 48.6 48.2 50.2 40.9 42.6 45.1
                ~ 55.1 46.8 46.8 47.2 45.1 45.3 50.7 43.6
                ~ 50.5 50.8 43.3 50 48.4 48.1 45.5 42.7
                ~ 46.5 49.1 45.7 48.5 51.3 46.5 49.1 47.3
                ~ 46.5 47.5 45.5 46.3
              y: |-
                ~ 17.1 16.1 16 14.3 14.3 13.7 13.7 14.5
                ~ 16 15.4 14.3 13.7 14.4 13.7 15 13.9
                ~ 15.9 17.3 14 15.2 16.3 15.1 13.9 13.7
                ~ 14.4 15 13.9 14.1 14.2 13.5 14.8 15.3
                ~ 14.8 14 14.5 15.8
            - type: PathCollection
              label: Erreur
              visible: true
              alpha: null
              zorder: ~ 1
              edgecolor: '#000000ff'
              linewidth: ~ 1
              linestyle: '[(np.float64(0.0), None)]'
              hatch: null
              sizes: ~ 200
              shape: ~ 0 -0.5 0.13260155 -0.5 0.25978994 -0.44731685 0.35355339 -0.35355339
              x: ~ 42.5 42.5
              y: ~ 16.7 17.3
- prose: answer
  shows: behind the fold
- value: bec_court:.1f
  shows: 42,5
- value: becs["Adelie"]:.1f
  shows: 37,3
- value: becs["Chinstrap"]:.1f
  shows: 46,7
- value: confiance[erreurs].max():.2f
  shows: 0,51
- value: douteux.sum()
  shows: '8'
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: mal-classes
      kind: task
      variables:
      - name: erreurs
        read: '[len(erreurs), np.flatnonzero(erreurs)]'
        expected: [100, ~ 41 62]
        tolerance: 0.0001
        wrong:
        - value:
          - 100
          - length: '98'
            mean: 201.91837
            sample: |-
              ~ 0 9 18 27 36 46 55 65
              ~ 74 83 92
          message: Vous désignez les oiseaux bien classés.
        - value: [2, ~ 0 1]
          message: Vous ne gardez que les oiseaux mal classés. Il faut un booléen pour chaque oiseau du test.
      - name: confiance
        read: confiance
        expected:
          length: '100'
          mean: 3.6700012
          sample: |-
            ~ 0.82961154 0.98735626 0.99652352 0.97920902 0.99919262 0.97235504 0.9859276 0.98614134
            ~ 0.89759982 0.9518985 0.81812133 0.94062285
        tolerance: 0.005
        wrong:
        - value:
            Adelie: 0.99919262
            Chinstrap: 0.98888744
            Gentoo: 0.99815963
          message: Vous prenez le maximum de chaque colonne. Il en faut un par oiseau.
        - value: ~ 0.50200013 0.50927208
          message: Gardez une valeur pour chaque oiseau du test, même bien classé.
        - value:
            length: '100'
            mean: 151.07
            sample:
            - Adelie
            - Adelie
            - Adelie
            - Adelie
            - Adelie
            - Gentoo
            - Gentoo
            - Gentoo
            - Chinstrap
            - Adelie
            - Chinstrap
            - Adelie
          message: C'est l'espèce prédite. On demande sa probabilité.
      words: Ces oiseaux ont-ils un point commun ? Le modèle était-il sûr de lui ?
      markdown: Ces oiseaux ont-ils un point commun ? Le modèle était-il sûr de lui ?
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: a-verifier
      kind: code
      function: a_verifier
      calls:
      - a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.6)
      - a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.8)
      solution: |-
        import numpy as np


        def a_verifier(P, minimum):
            """Vrai pour les lignes où aucune probabilité n'atteint le minimum."""
            return P.max(axis=1) < minimum
      starter: |-
        import numpy as np


        def a_verifier(P, minimum):
            """Vrai pour les lignes où aucune probabilité n'atteint le minimum."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return P.max(axis=0) < minimum
        message: Vous obtenez une réponse par espèce. Pour en avoir une par oiseau, écrivez `axis=1`.
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return P.max(axis=1) <= minimum
        message: 'Une probabilité égale au minimum l''atteint : l''inégalité doit être stricte.'
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return P.max(axis=1) >= minimum
        message: Vous désignez les fiches dont le modèle est sûr. Inversez la comparaison.
      - source: |-
          import numpy as np


          def a_verifier(P, minimum):
              return (minimum > P).any(axis=1)
        message: Il faut que toutes les probabilités de la ligne soient sous le minimum, et pas seulement l'une d'elles.
      markdown: |-
        Résultats attendus :

        - `a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.6)` : `np.array([False, True, False, False])`
        - `a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.8)` : `np.array([False, True, False, True])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def a_verifier(P, minimum):
            """Vrai pour les lignes où aucune probabilité n'atteint le minimum."""
            return P.max(axis=1) < minimum
        ```

        </details>
      check:
        name: a_verifier
        cases:
        - call: a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.6)
          expected: [false, true, false, false]
        - call: a_verifier(np.array([[0.9, 0.1, 0.0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0.0]]), 0.8)
          expected: [false, true, false, true]
        hidden:
        - call: a_verifier(np.array([[0.7, 0.0, 0.0, 0.3], [0.3, 0.1, 0.1, 0.5], [0.3, 0.2, 0.0, 0.5], [0.0, 0.1, 0.2, 0.7], [0.1, 0.1, 0.7, 0.1], [0.0, 0.3, 0.1, 0.6], [0.2, 0.2, 0.4, 0.2]]), 0.8)
          expected: [true, true, true, true, true, true, true]
        - call: a_verifier(np.array([[0.5, 0.5], [0.7, 0.3], [0.8, 0.2], [0.6, 0.4], [0.1, 0.9], [0.4, 0.6], [0.4, 0.6], [0.6, 0.4]]), 0.4)
          expected: [false, false, false, false, false, false, false, false]
        - call: a_verifier(np.array([[0.2, 0.1, 0.0, 0.0, 0.7], [0.0, 0.2, 0.5, 0.3, 0.0], [0.0, 0.4, 0.0, 0.0, 0.6], [0.1, 0.6, 0.0, 0.2, 0.1], [0.3, 0.4, 0.0, 0.3, 0.0], [0.1, 0.4, 0.2, 0.2, 0.1]]), 0.4)
          expected: [false, false, false, false, false, false]
        - call: a_verifier(np.array([[0.0, 0.9, 0.1], [0.8, 0.1, 0.1], [0.4, 0.3, 0.3], [0.7, 0.3, 0.0], [0.6, 0.0, 0.4]]), 0.5)
          expected: [false, false, true, false, false]
        - call: a_verifier(np.array([[0.5, 0.3, 0.2], [0.0, 0.6, 0.4], [0.5, 0.5, 0.0], [0.4, 0.3, 0.3], [0.2, 0.4, 0.4]]), 0.8)
          expected: [true, true, true, true, true]
        - call: a_verifier(np.array([[0.0, 0.1, 0.5, 0.4, 0.0], [0.2, 0.0, 0.3, 0.5, 0.0], [0.2, 0.2, 0.0, 0.4, 0.2]]), 0.7)
          expected: [true, true, true]
        - call: a_verifier(np.array([[0.5, 0.0, 0.0, 0.1, 0.4], [0.3, 0.4, 0.0, 0.1, 0.2]]), 0.9)
          expected: [true, true]
        - call: a_verifier(np.array([[0.0, 0.2, 0.7, 0.1], [0.2, 0.1, 0.5, 0.2], [0.0, 0.4, 0.2, 0.4], [0.2, 0.5, 0.2, 0.1], [0.6, 0.1, 0.0, 0.3]]), 0.9)
          expected: [true, true, true, true, true]
        mistakes:
        - message: Vous obtenez une réponse par espèce. Pour en avoir une par oiseau, écrivez `axis=1`.
          results:
          - [false, false, false]
          - [false, true, false]
          - [true, true, true, true]
          - [false, false]
          - [true, false, false, true, false]
          - [false, false, true]
          - [true, true, true]
          - [true, true, true, true, true]
          - [true, true, true, true, true]
          - [true, true, true, true]
        - message: 'Une probabilité égale au minimum l''atteint : l''inégalité doit être stricte.'
          results:
          - [false, true, false, false]
          - [false, true, true, true]
          - [true, true, true, true, true, true, true]
          - [false, false, false, false, false, false, false, false]
          - [false, false, false, false, true, true]
          - [false, false, true, false, false]
          - [true, true, true, true, true]
          - [true, true, true]
          - [true, true]
          - [true, true, true, true, true]
        - message: Vous désignez les fiches dont le modèle est sûr. Inversez la comparaison.
          results:
          - [true, false, true, true]
          - [true, false, true, false]
          - [false, false, false, false, false, false, false]
          - [true, true, true, true, true, true, true, true]
          - [true, true, true, true, true, true]
          - [true, true, false, true, true]
          - [false, false, false, false, false]
          - [false, false, false]
          - [false, false]
          - [false, false, false, false, false]
        - message: Il faut que toutes les probabilités de la ligne soient sous le minimum, et pas seulement l'une d'elles.
          results:
          - [true, true, true, true]
          - [true, true, true, true]
          - [true, true, true, true, true, true, true]
          - [false, true, true, false, true, false, false, false]
          - [true, true, true, true, true, true]
          - [true, true, true, true, true]
          - [true, true, true, true, true]
          - [true, true, true]
          - [true, true]
          - [true, true, true, true, true]
- cell: 'print(f"Rappel {especes[k]} : {fragile.low:.3f} à {fragile.high:.3f}")'
  shows:
    tags: answer
    printed: |-
      Règle naïve : 0.44
      Exactitude : 0.930 à 0.998
      Rappel Chinstrap : 0.683 à 0.988
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: intervalles
      kind: task
      variables:
      - name: naif
        read: naif
        expected: 0.44
        tolerance: 0.0001
        wrong:
        - value: 0.43776824
          message: C'est l'exactitude de la règle sur le jeu d'apprentissage. Mesurez-la sur le test.
        - value: 0.33333333
          message: C'est ce que donnerait une espèce tirée au hasard. La règle répond toujours la plus fréquente.
        - value: 0.56
          message: C'est le taux d'erreur de la règle.
      - name: ensemble
        read: ensemble
        expected: ~ 0.92961607 0.99756866
        tolerance: 0.0001
        wrong:
        - value: ~ 0.0024313368 0.070383932
          message: 'C''est l''intervalle du taux d''erreur : `succes` compte les oiseaux bien classés.'
        - value: ~ 0.92998821 0.99449803
          message: C'est l'intervalle de Wilson. Gardez la méthode par défaut.
      - name: fragile
        read: fragile
        expected: ~ 0.68301729 0.98765147
        tolerance: 0.0001
        wrong:
        - value: ~ 0.11031123 0.26947709
          message: Pour un rappel, `essais` ne compte que les oiseaux de l'espèce.
        - value: ~ 0.81469803 1
          message: Vous avez pris le total d'une colonne, comme pour une précision.
        - value: ~ 0.91958006 1
          message: Cette espèce n'est pas celle dont le rappel est le plus faible.
- cell: 'print(f"Softmax, C=10 : {perte_softmax:.3f}")'
  shows:
    tags: answer
    printed: |-
      Un contre tous : 0.082
      Softmax, C=10 : 0.021
- prose: answer
  shows: behind the fold
- value: pertes[rang]:.3f
  shows: 0,082
- value: perte_softmax:.3f
  shows: 0,021
- value: perte_par_defaut:.3f
  shows: 0,051
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: rival
      kind: task
      variables:
      - name: perte_softmax
        read: perte_softmax
        expected: 0.021031311
        tolerance: 0.03
        wrong:
        - value: -0.021031311
          message: 'Une perte est positive : scikit-learn en renvoie l''opposé.'
        - value: 0.051410646
          message: Ce softmax a gardé la pénalité par défaut. Réglez `C`.
        - value: 0.039532226
          message: C'est encore « un contre tous ». Seule, `LogisticRegression` ajuste un softmax.
        - value: 0.024278937
          message: Ce modèle emploie les six variables. Ne gardez que `retenues`.
        - value: 0.081940134
          message: C'est la perte de `contre_tous`, le modèle qu'emploie votre fonction `perte`.
- prose: answer
  shows: behind the fold
- value: exactitude:.0%
  shows: 98 %
- value: naif:.0%
  shows: 44 %
- value: ensemble.low:.1%
  shows: 93,0 %
- value: ensemble.high:.1%
  shows: 99,8 %
- value: pertes[rang]:.3f
  shows: 0,082
- value: perte_softmax:.3f
  shows: 0,021
- value: matrice[k].sum()
  shows: '20'
- value: fragile.low:.0%
  shows: 68 %
- cell: exercises.task(
  shows:
    tags: hide-code
    exercise:
      name: conclure
      kind: task
      words: Est-ce un bon modèle ? Que peut-on promettre à l'équipe, avec quelles mesures et sur quels oiseaux ? Que faudrait-il améliorer ?
      markdown: Est-ce un bon modèle ? Que peut-on promettre à l'équipe, avec quelles mesures et sur quels oiseaux ? Que faudrait-il améliorer ?
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: espece-inconnue
      kind: choice
      options:
      - text: Trois probabilités proches d'un tiers, puisqu'il ne peut pas savoir.
        reason: Le modèle hésite près de ses frontières. Un oiseau très différent des autres peut en être fort loin.
        correct: false
      - text: L'une des trois espèces, peut-être avec une probabilité proche de 1.
        reason: Le modèle compare trois espèces ; il ne vérifie pas que l'oiseau appartient à l'une d'elles.
        correct: true
      - text: Trois probabilités proches de 0, puisque aucune espèce ne convient.
        reason: Les trois probabilités ont toujours pour somme 1.
        correct: false
      - text: Un message d'erreur, puisque ces mesures sortent de la plage connue.
        reason: Le pipeline accepte n'importe quels nombres finis, et prolonge ses droites sans prévenir.
        correct: false
      markdown: |-
        1. Trois probabilités proches d'un tiers, puisqu'il ne peut pas savoir.
        2. L'une des trois espèces, peut-être avec une probabilité proche de 1.
        3. Trois probabilités proches de 0, puisque aucune espèce ne convient.
        4. Un message d'erreur, puisque ces mesures sortent de la plage connue.

        <details><summary>Réponse</summary>

        1. **Faux.** Le modèle hésite près de ses frontières. Un oiseau très différent des autres peut en être fort loin.
        2. **Vrai.** Le modèle compare trois espèces ; il ne vérifie pas que l'oiseau appartient à l'une d'elles.
        3. **Faux.** Les trois probabilités ont toujours pour somme 1.
        4. **Faux.** Le pipeline accepte n'importe quels nombres finis, et prolonge ses droites sans prévenir.

        </details>
