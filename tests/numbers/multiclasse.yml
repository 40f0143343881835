# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: np.bincount(y)
  shows:
    plain: array([151, 68, 123])
- value: len(y)
  shows: '342'
- value: (y == 0).sum()
  shows: '151'
- value: (y == 1).sum()
  shows: '68'
- value: (y == 2).sum()
  shows: '123'
- cell: regions
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: methode
        kind: choice
        label: Méthode
        texts: [Un contre tous, Un contre un, Softmax]
        start: 0
      - name: cadre
        kind: choice
        label: Vue
        texts: [Ensemble, Centre]
        start: 0
      views:
      - - chart:
            caption: L'espèce prédite en chaque point
            alt: 'Le plan est partagé en trois régions aux bords droits, une par espèce : becs courts et hauts, becs longs et hauts, becs fins.'
            ratio: 1.3
            x:
              label: Longueur du bec (mm)
              min:
                '@ Vue Ensemble': 31.0
                '@ Vue Centre': 40.5
              max:
                '@ Vue Ensemble': 61.0
                '@ Vue Centre': 46.5
              ticks:
                '@ Vue Ensemble':
                - [35.0, '35']
                - [40.0, '40']
                - [45.0, '45']
                - [50.0, '50']
                - [55.0, '55']
                - [60.0, '60']
                '@ Vue Centre':
                - [41.0, '41']
                - [42.0, '42']
                - [43.0, '43']
                - [44.0, '44']
                - [45.0, '45']
                - [46.0, '46']
              percent: false
              log: false
              categorical: false
            y:
              label: Hauteur du bec (mm)
              min:
                '@ Vue Ensemble': 12.5
                '@ Vue Centre': 15.5
              max:
                '@ Vue Ensemble': 22.0
                '@ Vue Centre': 17.7
              ticks:
                '@ Vue Ensemble': [[14.0, '14'], [16.0, '16'], [18.0, '18'], [20.0, '20'], [22.0, '22']]
                '@ Vue Centre':
                - [15.5, '15,5']
                - [16.0, '16']
                - [16.5, '16,5']
                - [17.0, '17']
                - [17.5, '17,5']
              percent: false
              log: false
              categorical: false
            marks:
            - type: area
              colour: ['#0072b2', '#56b4e9']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': ~ 31 31.200644 44.979355 46.671399 31
                '@ Méthode Un contre tous, Vue Centre': ~ 44.979355 45.171529 40.5 40.5
                '@ Méthode Un contre un, Vue Ensemble': ~ 41.743989 48.816973 31 31
                '@ Méthode Un contre un, Vue Centre': ~ 41.743989 43.630598 40.5 40.5
                '@ Méthode Softmax, Vue Ensemble': ~ 42.459863 48.045728 31 31
                '@ Méthode Softmax, Vue Centre': ~ 42.459863 43.763471 40.5 40.5
              y:
                '@ Méthode Un contre tous, Vue Ensemble': ~ 12.5 12.5 17.149056 22 22
                '@ Méthode Un contre tous, Vue Centre': ~ 17.149056 17.7 17.7 15.637683
                '@ Méthode Un contre un, Vue Ensemble': ~ 16.135821 22 22 14.941326
                '@ Méthode Un contre un, Vue Centre': ~ 16.135821 17.7 17.7 15.997517
                '@ Méthode Softmax, Vue Ensemble': ~ 16.390991 22 22 12.617751
                '@ Méthode Softmax, Vue Centre': ~ 16.390991 17.7 17.7 15.745692
              opacity: 0.2
            - type:
                '@ Méthode Un contre tous': line
                '@ Méthode Un contre un': area
                '@ Méthode Softmax': line
              colour:
                '@ Méthode Un contre tous': ['#858b94', '#8b919c']
                '@ Méthode Un contre un': ['#0072b2', '#56b4e9']
                '@ Méthode Softmax': ['#858b94', '#8b919c']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 31 31 - 31.200644 31 - 44.979355 31.200644
                  ~ - 46.671399 44.979355 - 31 46.671399 -
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 44.979355 40.5 - 45.171529 44.979355 - 40.5 45.171529
                  ~ - 40.5 40.5 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 31 32.306759 41.4257 41.743989 31
                '@ Méthode Un contre un, Vue Centre': ~ 41.4257 41.743989 40.5 40.5
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 42.459863 31 - 48.045728 42.459863 - 31 48.045728
                  ~ - 31 31 -
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 42.459863 40.5 - 43.763471 42.459863 - 40.5 43.763471
                  ~ - 40.5 40.5 -
              y:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 12.5 22 - 12.5 12.5 - 17.149056 12.5
                  ~ - 22 17.149056 - 22 22 -
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 17.149056 15.637683 - 17.7 17.149056 - 17.7 17.7
                  ~ - 15.637683 17.7 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 12.5 12.5 15.871929 16.135821 14.941326
                '@ Méthode Un contre un, Vue Centre': ~ 15.871929 16.135821 15.997517 15.529631
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 16.390991 12.617751 - 22 16.390991 - 22 22
                  ~ - 12.617751 22 -
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 16.390991 15.745692 - 17.7 16.390991 - 17.7 17.7
                  ~ - 15.745692 17.7 -
              dashed:
                '@ Méthode Un contre tous': false
                '@ Méthode Softmax': false
              width:
                '@ Méthode Un contre tous': 1
                '@ Méthode Softmax': 1
              silent:
                '@ Méthode Un contre tous': true
                '@ Méthode Softmax': true
              opacity:
                '@ Méthode Un contre un': 0.2
            - type: area
              colour:
                '@ Méthode Un contre tous': ['#d55e00', '#f5a031']
                '@ Méthode Un contre un': ['#009e73', '#2fbf94']
                '@ Méthode Softmax': ['#d55e00', '#f5a031']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': ~ 61 61 46.671399 44.979355
                '@ Méthode Un contre tous, Vue Centre': ~ 46.5 46.5 45.171529 44.979355
                '@ Méthode Un contre un, Vue Ensemble': ~ 32.306759 37.358703 41.4257
                '@ Méthode Un contre un, Vue Centre': ~ 40.5 40.977104 41.4257 40.5
                '@ Méthode Softmax, Vue Ensemble': ~ 61 61 48.045728 42.459863
                '@ Méthode Softmax, Vue Centre': ~ 46.5 46.5 43.763471 42.459863
              y:
                '@ Méthode Un contre tous, Vue Ensemble': ~ 17.196315 22 22 17.149056
                '@ Méthode Un contre tous, Vue Centre': ~ 17.153541 17.7 17.7 17.149056
                '@ Méthode Un contre un, Vue Ensemble': ~ 12.5 12.5 15.871929
                '@ Méthode Un contre un, Vue Centre': ~ 15.5 15.5 15.871929 15.529631
                '@ Méthode Softmax, Vue Ensemble': ~ 17.969718 22 22 16.390991
                '@ Méthode Softmax, Vue Centre': ~ 16.735016 17.7 17.7 16.390991
              opacity: 0.2
            - type:
                '@ Méthode Un contre tous': line
                '@ Méthode Un contre un': area
                '@ Méthode Softmax': line
              colour:
                '@ Méthode Un contre tous': ['#858b94', '#8b919c']
                '@ Méthode Un contre un': ['#d55e00', '#f5a031']
                '@ Méthode Softmax': ['#858b94', '#8b919c']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 61 44.979355 - 61 61 - 46.671399 61
                  ~ - 44.979355 46.671399 -
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 46.5 44.979355 - 46.5 46.5 - 45.171529 46.5
                  ~ - 44.979355 45.171529 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 57.998267 48.816973 41.743989 42.309346
                '@ Méthode Un contre un, Vue Centre': ~ 46.369479 43.630598 41.743989 42.309346
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 61 42.459863 - 61 61 - 48.045728 61
                  ~ - 42.459863 48.045728 -
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 46.5 42.459863 - 46.5 46.5 - 43.763471 46.5
                  ~ - 42.459863 43.763471 -
              y:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 17.196315 17.149056 - 22 17.196315 - 22 22
                  ~ - 17.149056 22 -
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 17.153541 17.149056 - 17.7 17.153541 - 17.7 17.7
                  ~ - 17.149056 17.7 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 22 22 16.135821 16.198677
                '@ Méthode Un contre un, Vue Centre': ~ 17.7 17.7 16.135821 16.198677
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 17.969718 16.390991 - 22 17.969718 - 22 22
                  ~ - 16.390991 22 -
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 16.735016 16.390991 - 17.7 16.735016 - 17.7 17.7
                  ~ - 16.390991 17.7 -
              dashed:
                '@ Méthode Un contre tous': false
                '@ Méthode Softmax': false
              width:
                '@ Méthode Un contre tous': 1
                '@ Méthode Softmax': 1
              silent:
                '@ Méthode Un contre tous': true
                '@ Méthode Softmax': true
              opacity:
                '@ Méthode Un contre un': 0.2
            - type: area
              colour:
                '@ Méthode Un contre tous': ['#009e73', '#2fbf94']
                '@ Méthode Un contre un': ['#7b2d6b', '#f0c6e4']
                '@ Méthode Softmax': ['#009e73', '#2fbf94']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': ~ 31.200644 61 61 44.979355
                '@ Méthode Un contre tous, Vue Centre': ~ 40.5 46.5 46.5 44.979355 40.5
                '@ Méthode Un contre un, Vue Ensemble': ~ 41.743989 41.4257 42.309346
                '@ Méthode Un contre un, Vue Centre': ~ 41.743989 41.4257 42.309346
                '@ Méthode Softmax, Vue Ensemble': ~ 31 61 61 42.459863 31
                '@ Méthode Softmax, Vue Centre': ~ 40.5 46.5 46.5 42.459863 40.5
              y:
                '@ Méthode Un contre tous, Vue Ensemble': ~ 12.5 12.5 17.196315 17.149056
                '@ Méthode Un contre tous, Vue Centre': ~ 15.5 15.5 17.153541 17.149056 15.637683
                '@ Méthode Un contre un, Vue Ensemble': ~ 16.135821 15.871929 16.198677
                '@ Méthode Un contre un, Vue Centre': ~ 16.135821 15.871929 16.198677
                '@ Méthode Softmax, Vue Ensemble': ~ 12.5 12.5 17.969718 16.390991 12.617751
                '@ Méthode Softmax, Vue Centre': ~ 15.5 15.5 16.735016 16.390991 15.745692
              opacity:
                '@ Méthode Un contre tous': 0.2
                '@ Méthode Un contre un': 0.75
                '@ Méthode Softmax': 0.2
              label:
                '@ Méthode Un contre un': Égalité
            - type:
                '@ Méthode Un contre tous': line
                '@ Méthode Un contre un': area
                '@ Méthode Softmax': line
              colour:
                '@ Méthode Un contre tous': ['#858b94', '#8b919c']
                '@ Méthode Un contre un': ['#d55e00', '#f5a031']
                '@ Méthode Softmax': ['#858b94', '#8b919c']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 31.200644 44.979355 - 61 31.200644 - 61 61
                  ~ - 44.979355 61 -
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 40.5 40.5 - 46.5 40.5 - 46.5 46.5
                  ~ - 44.979355 46.5 - 40.5 44.979355 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 61 61 57.998267 42.309346
                '@ Méthode Un contre un, Vue Centre': ~ 46.5 46.5 46.369479 42.309346
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 31 31 - 61 31 - 61 61
                  ~ - 42.459863 61 - 31 42.459863 -
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 40.5 40.5 - 46.5 40.5 - 46.5 46.5
                  ~ - 42.459863 46.5 - 40.5 42.459863 -
              y:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 12.5 17.149056 - 12.5 12.5 - 17.196315 12.5
                  ~ - 17.149056 17.196315 -
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 15.5 15.637683 - 15.5 15.5 - 17.153541 15.5
                  ~ - 17.149056 17.153541 - 15.637683 17.149056 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 18.276666 22 22 16.198677
                '@ Méthode Un contre un, Vue Centre': ~ 16.664585 17.7 17.7 16.198677
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 12.5 12.617751 - 12.5 12.5 - 17.969718 12.5
                  ~ - 16.390991 17.969718 - 12.617751 16.390991 -
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 15.5 15.745692 - 15.5 15.5 - 16.735016 15.5
                  ~ - 16.390991 16.735016 - 15.745692 16.390991 -
              dashed:
                '@ Méthode Un contre tous': false
                '@ Méthode Softmax': false
              width:
                '@ Méthode Un contre tous': 1
                '@ Méthode Softmax': 1
              silent:
                '@ Méthode Un contre tous': true
                '@ Méthode Softmax': true
              opacity:
                '@ Méthode Un contre un': 0.2
            - type:
                '@ Méthode Un contre tous': line
                '@ Méthode Un contre un': area
                '@ Méthode Softmax': points
              colour:
                '@ Méthode Un contre tous': ['#1d2330', '#f1f3f7']
                '@ Méthode Un contre un': ['#009e73', '#2fbf94']
                '@ Méthode Softmax': ['#0072b2', '#56b4e9']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 35.829669 49.581962 - 61 39.775105 - 61 31
                  ~ -
                '@ Méthode Un contre tous, Vue Centre': ~ 43.35724 40.5 - 46.5 40.5 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 37.358703 61 61 42.309346 41.4257
                '@ Méthode Un contre un, Vue Centre': ~ 40.977104 46.5 46.5 42.309346 41.4257
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 39.1 39.5 40.3 36.7 39.3 38.9 39.2 34.1
                  ~ 42 37.8 37.8 41.1 38.6 34.6 36.6 38.7
                  ~ 42.5 34.4 46 37.8 37.7 35.9 38.2 38.8
                  ~ 35.3 40.6 40.5 37.9 40.5 39.5 37.2 39.5
                  ~ 40.9 36.4 39.2 38.8 42.2 37.6 39.8 36.5
                  ~ 40.8 36 44.1 37 39.6 41.1 37.5 36
                  ~ 42.3 39.6 40.1 35 42 34.5 41.4 39
                  ~ 40.6 36.5 37.6 35.7 41.3 37.6 41.1 36.4
                  ~ 41.6 35.5 41.1 35.9 41.8 33.5 39.7 39.6
                  ~ 45.8 35.5 42.8 40.9 37.2 36.2 42.1 34.6
                  ~ 42.9 36.7 35.1 37.3 41.3 36.3 36.9 38.3
                  ~ 38.9 35.7 41.1 34 39.6 36.2 40.8 38.1
                  ~ 40.3 33.1 43.2 35 41 37.7 37.8 37.9
                  ~ 39.7 38.6 38.2 38.1 43.2 38.1 45.6 39.7
                  ~ 42.2 39.6 42.7 38.6 37.3 35.7 41.1 36.2
                  ~ 37.7 40.2 41.4 35.2 40.6 38.8 41.5 39
                  ~ 44.1 38.5 43.1 36.8 37.5 38.1 41.1 35.6
                  ~ 40.2 37 39.7 40.2 40.6 32.1 40.7 37.3
                  ~ 39 39.2 36.6 36 37.8 36 41.5
                '@ Méthode Softmax, Vue Centre': ~ 41.1 40.9 42.9 41.1 40.6 40.7
              y:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 12.5 22 - 12.586372 22 - 18.76313 14.122301
                  ~ -
                '@ Méthode Un contre tous, Vue Centre': ~ 17.7 15.726236 - 16.520063 15.591897 -
                '@ Méthode Un contre un, Vue Ensemble': ~ 12.5 12.5 18.276666 16.198677 15.871929
                '@ Méthode Un contre un, Vue Centre': ~ 15.5 15.5 16.664585 16.198677 15.871929
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 18.7 17.4 18 19.3 20.6 17.8 19.6 18.1
                  ~ 20.2 17.1 17.3 17.6 21.2 21.1 17.8 19
                  ~ 20.7 18.4 21.5 18.3 18.7 19.2 18.1 17.2
                  ~ 18.9 18.6 17.9 18.6 18.9 16.7 18.1 17.8
                  ~ 18.9 17 21.1 20 18.5 19.3 19.1 18
                  ~ 18.4 18.5 19.7 16.9 18.8 19 18.9 17.9
                  ~ 21.2 17.7 18.9 17.9 19.5 18.1 18.6 17.5
                  ~ 18.8 16.6 19.1 16.9 21.1 17 18.2 17.1
                  ~ 18 16.2 19.1 16.6 19.4 19 18.4 17.2
                  ~ 18.9 17.5 18.5 16.8 19.4 16.1 19.1 17.2
                  ~ 17.6 18.8 19.4 17.8 20.3 19.5 18.6 19.2
                  ~ 18.8 18 18.1 17.1 18.1 17.3 18.9 18.6
                  ~ 18.5 16.1 18.5 17.9 20 16 20 18.6
                  ~ 18.9 17.2 20 17 19 16.5 20.3 17.7
                  ~ 19.5 20.7 18.3 17 20.5 17 18.6 17.2
                  ~ 19.8 17 18.5 15.9 19 17.6 18.3 17.1
                  ~ 18 17.9 19.2 18.5 18.5 17.6 17.5 17.5
                  ~ 20.1 16.5 17.9 17.1 17.2 15.5 17 16.8
                  ~ 18.7 18.6 18.4 17.8 18.1 17.1 18.5
                '@ Méthode Softmax, Vue Centre': ~ 17.6 16.8 17.6 17.5 17.2 17
              dashed:
                '@ Méthode Un contre tous': true
              width:
                '@ Méthode Un contre tous': 1
              silent:
                '@ Méthode Un contre tous': true
              opacity:
                '@ Méthode Un contre un': 0.2
                '@ Méthode Softmax': 0.8
              label:
                '@ Méthode Softmax': Adélie
              shape:
                '@ Méthode Softmax': circle
              size:
                '@ Méthode Softmax': 2.6
            - type:
                '@ Méthode Un contre tous': points
                '@ Méthode Un contre un': line
                '@ Méthode Softmax': points
              label:
                '@ Méthode Un contre tous': Adélie
                '@ Méthode Softmax': À jugulaire
              colour:
                '@ Méthode Un contre tous': ['#0072b2', '#56b4e9']
                '@ Méthode Un contre un': ['#1d2330', '#f1f3f7']
                '@ Méthode Softmax': ['#d55e00', '#f5a031']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 39.1 39.5 40.3 36.7 39.3 38.9 39.2 34.1
                  ~ 42 37.8 37.8 41.1 38.6 34.6 36.6 38.7
                  ~ 42.5 34.4 46 37.8 37.7 35.9 38.2 38.8
                  ~ 35.3 40.6 40.5 37.9 40.5 39.5 37.2 39.5
                  ~ 40.9 36.4 39.2 38.8 42.2 37.6 39.8 36.5
                  ~ 40.8 36 44.1 37 39.6 41.1 37.5 36
                  ~ 42.3 39.6 40.1 35 42 34.5 41.4 39
                  ~ 40.6 36.5 37.6 35.7 41.3 37.6 41.1 36.4
                  ~ 41.6 35.5 41.1 35.9 41.8 33.5 39.7 39.6
                  ~ 45.8 35.5 42.8 40.9 37.2 36.2 42.1 34.6
                  ~ 42.9 36.7 35.1 37.3 41.3 36.3 36.9 38.3
                  ~ 38.9 35.7 41.1 34 39.6 36.2 40.8 38.1
                  ~ 40.3 33.1 43.2 35 41 37.7 37.8 37.9
                  ~ 39.7 38.6 38.2 38.1 43.2 38.1 45.6 39.7
                  ~ 42.2 39.6 42.7 38.6 37.3 35.7 41.1 36.2
                  ~ 37.7 40.2 41.4 35.2 40.6 38.8 41.5 39
                  ~ 44.1 38.5 43.1 36.8 37.5 38.1 41.1 35.6
                  ~ 40.2 37 39.7 40.2 40.6 32.1 40.7 37.3
                  ~ 39 39.2 36.6 36 37.8 36 41.5
                '@ Méthode Un contre tous, Vue Centre': ~ 41.1 40.9 42.9 41.1 40.6 40.7
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 37.358703 48.816973 - 32.306759 57.998267 - 61 31
                  ~ -
                '@ Méthode Un contre un, Vue Centre': |-
                  ~ 40.977104 43.630598 - 46.369479 40.5 - 46.5 40.5
                  ~ -
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 46.5 50 51.3 45.4 52.7 45.2 46.1 51.3
                  ~ 46 51.3 46.6 51.7 47 52 45.9 50.5
                  ~ 50.3 58 46.4 49.2 42.4 48.5 43.2 50.6
                  ~ 46.7 52 50.5 49.5 46.4 52.8 40.9 54.2
                  ~ 42.5 51 49.7 47.5 47.6 52 46.9 53.5
                  ~ 49 46.2 50.9 45.5 50.9 50.8 50.1 49
                  ~ 51.5 49.8 48.1 51.4 45.7 50.7 42.5 52.2
                  ~ 45.2 49.3 50.2 45.6 51.9 46.8 45.7 55.8
                  ~ 43.5 49.6 50.8 50.2
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 45.9 42.4 43.2 40.9 42.5 46.2 45.5 45.7
                  ~ 42.5 45.2 45.7
              y:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 18.7 17.4 18 19.3 20.6 17.8 19.6 18.1
                  ~ 20.2 17.1 17.3 17.6 21.2 21.1 17.8 19
                  ~ 20.7 18.4 21.5 18.3 18.7 19.2 18.1 17.2
                  ~ 18.9 18.6 17.9 18.6 18.9 16.7 18.1 17.8
                  ~ 18.9 17 21.1 20 18.5 19.3 19.1 18
                  ~ 18.4 18.5 19.7 16.9 18.8 19 18.9 17.9
                  ~ 21.2 17.7 18.9 17.9 19.5 18.1 18.6 17.5
                  ~ 18.8 16.6 19.1 16.9 21.1 17 18.2 17.1
                  ~ 18 16.2 19.1 16.6 19.4 19 18.4 17.2
                  ~ 18.9 17.5 18.5 16.8 19.4 16.1 19.1 17.2
                  ~ 17.6 18.8 19.4 17.8 20.3 19.5 18.6 19.2
                  ~ 18.8 18 18.1 17.1 18.1 17.3 18.9 18.6
                  ~ 18.5 16.1 18.5 17.9 20 16 20 18.6
                  ~ 18.9 17.2 20 17 19 16.5 20.3 17.7
                  ~ 19.5 20.7 18.3 17 20.5 17 18.6 17.2
                  ~ 19.8 17 18.5 15.9 19 17.6 18.3 17.1
                  ~ 18 17.9 19.2 18.5 18.5 17.6 17.5 17.5
                  ~ 20.1 16.5 17.9 17.1 17.2 15.5 17 16.8
                  ~ 18.7 18.6 18.4 17.8 18.1 17.1 18.5
                '@ Méthode Un contre tous, Vue Centre': ~ 17.6 16.8 17.6 17.5 17.2 17
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 12.5 22 - 12.5 22 - 18.276666 14.941326
                  ~ -
                '@ Méthode Un contre un, Vue Centre': |-
                  ~ 15.5 17.7 - 17.7 15.529631 - 16.664585 15.997517
                  ~ -
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 17.9 19.5 19.2 18.7 19.8 17.8 18.2 18.2
                  ~ 18.9 19.9 17.8 20.3 17.3 18.1 17.1 19.6
                  ~ 20 17.8 18.6 18.2 17.3 17.5 16.6 19.4
                  ~ 17.9 19 18.4 19 17.8 20 16.6 20.8
                  ~ 16.7 18.8 18.6 16.8 18.3 20.7 16.6 19.9
                  ~ 19.5 17.5 19.1 17 17.9 18.5 17.9 19.6
                  ~ 18.7 17.3 16.4 19 17.3 19.7 17.3 18.8
                  ~ 16.6 19.9 18.8 19.4 19.5 16.5 17 19.8
                  ~ 18.1 18.2 19 18.7
                '@ Méthode Softmax, Vue Centre': |-
                  ~ 17.1 17.3 16.6 16.6 16.7 17.5 17 17.3
                  ~ 17.3 16.6 17
              shape:
                '@ Méthode Un contre tous': circle
                '@ Méthode Softmax': triangle
              size:
                '@ Méthode Un contre tous': 2.6
                '@ Méthode Softmax': 2.6
              opacity:
                '@ Méthode Un contre tous': 0.8
                '@ Méthode Softmax': 0.8
              dashed:
                '@ Méthode Un contre un': true
              width:
                '@ Méthode Un contre un': 1
              silent:
                '@ Méthode Un contre un': true
            - type: points
              label:
                '@ Méthode Un contre tous': À jugulaire
                '@ Méthode Un contre un': Adélie
                '@ Méthode Softmax': Papou
              colour:
                '@ Méthode Un contre tous': ['#d55e00', '#f5a031']
                '@ Méthode Un contre un': ['#0072b2', '#56b4e9']
                '@ Méthode Softmax': ['#009e73', '#2fbf94']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 46.5 50 51.3 45.4 52.7 45.2 46.1 51.3
                  ~ 46 51.3 46.6 51.7 47 52 45.9 50.5
                  ~ 50.3 58 46.4 49.2 42.4 48.5 43.2 50.6
                  ~ 46.7 52 50.5 49.5 46.4 52.8 40.9 54.2
                  ~ 42.5 51 49.7 47.5 47.6 52 46.9 53.5
                  ~ 49 46.2 50.9 45.5 50.9 50.8 50.1 49
                  ~ 51.5 49.8 48.1 51.4 45.7 50.7 42.5 52.2
                  ~ 45.2 49.3 50.2 45.6 51.9 46.8 45.7 55.8
                  ~ 43.5 49.6 50.8 50.2
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 45.9 42.4 43.2 40.9 42.5 46.2 45.5 45.7
                  ~ 42.5 45.2 45.7
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 39.1 39.5 40.3 36.7 39.3 38.9 39.2 34.1
                  ~ 42 37.8 37.8 41.1 38.6 34.6 36.6 38.7
                  ~ 42.5 34.4 46 37.8 37.7 35.9 38.2 38.8
                  ~ 35.3 40.6 40.5 37.9 40.5 39.5 37.2 39.5
                  ~ 40.9 36.4 39.2 38.8 42.2 37.6 39.8 36.5
                  ~ 40.8 36 44.1 37 39.6 41.1 37.5 36
                  ~ 42.3 39.6 40.1 35 42 34.5 41.4 39
                  ~ 40.6 36.5 37.6 35.7 41.3 37.6 41.1 36.4
                  ~ 41.6 35.5 41.1 35.9 41.8 33.5 39.7 39.6
                  ~ 45.8 35.5 42.8 40.9 37.2 36.2 42.1 34.6
                  ~ 42.9 36.7 35.1 37.3 41.3 36.3 36.9 38.3
                  ~ 38.9 35.7 41.1 34 39.6 36.2 40.8 38.1
                  ~ 40.3 33.1 43.2 35 41 37.7 37.8 37.9
                  ~ 39.7 38.6 38.2 38.1 43.2 38.1 45.6 39.7
                  ~ 42.2 39.6 42.7 38.6 37.3 35.7 41.1 36.2
                  ~ 37.7 40.2 41.4 35.2 40.6 38.8 41.5 39
                  ~ 44.1 38.5 43.1 36.8 37.5 38.1 41.1 35.6
                  ~ 40.2 37 39.7 40.2 40.6 32.1 40.7 37.3
                  ~ 39 39.2 36.6 36 37.8 36 41.5
                '@ Méthode Un contre un, Vue Centre': ~ 41.1 40.9 42.9 41.1 40.6 40.7
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 46.1 50 48.7 50 47.6 46.5 45.4 46.7
                  ~ 43.3 46.8 40.9 49 45.5 48.4 45.8 49.3
                  ~ 42 49.2 46.2 48.7 50.2 45.1 46.5 46.3
                  ~ 42.9 46.1 44.5 47.8 48.2 50 47.3 42.8
                  ~ 45.1 59.6 49.1 48.4 42.6 44.4 44 48.7
                  ~ 42.7 49.6 45.3 49.6 50.5 43.6 45.5 50.5
                  ~ 44.9 45.2 46.6 48.5 45.1 50.1 46.5 45
                  ~ 43.8 45.5 43.2 50.4 45.3 46.2 45.7 54.3
                  ~ 45.8 49.8 46.2 49.5 43.5 50.7 47.7 46.4
                  ~ 48.2 46.5 46.4 48.6 47.5 51.1 45.2 45.2
                  ~ 49.1 52.5 47.4 50 44.9 50.8 43.4 51.3
                  ~ 47.5 52.1 47.5 52.2 45.5 49.5 44.5 50.8
                  ~ 49.4 46.9 48.4 51.1 48.5 55.9 47.2 49.1
                  ~ 47.3 46.8 41.7 53.4 43.3 48.1 50.5 49.8
                  ~ 43.5 51.5 46.2 55.1 44.5 48.8 47.2 46.8
                  ~ 50.4 45.2 49.9
                '@ Méthode Softmax, Vue Centre': ~ 46.3 44.4 45.2 46.4 45.2 44.5
              y:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 17.9 19.5 19.2 18.7 19.8 17.8 18.2 18.2
                  ~ 18.9 19.9 17.8 20.3 17.3 18.1 17.1 19.6
                  ~ 20 17.8 18.6 18.2 17.3 17.5 16.6 19.4
                  ~ 17.9 19 18.4 19 17.8 20 16.6 20.8
                  ~ 16.7 18.8 18.6 16.8 18.3 20.7 16.6 19.9
                  ~ 19.5 17.5 19.1 17 17.9 18.5 17.9 19.6
                  ~ 18.7 17.3 16.4 19 17.3 19.7 17.3 18.8
                  ~ 16.6 19.9 18.8 19.4 19.5 16.5 17 19.8
                  ~ 18.1 18.2 19 18.7
                '@ Méthode Un contre tous, Vue Centre': |-
                  ~ 17.1 17.3 16.6 16.6 16.7 17.5 17 17.3
                  ~ 17.3 16.6 17
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 18.7 17.4 18 19.3 20.6 17.8 19.6 18.1
                  ~ 20.2 17.1 17.3 17.6 21.2 21.1 17.8 19
                  ~ 20.7 18.4 21.5 18.3 18.7 19.2 18.1 17.2
                  ~ 18.9 18.6 17.9 18.6 18.9 16.7 18.1 17.8
                  ~ 18.9 17 21.1 20 18.5 19.3 19.1 18
                  ~ 18.4 18.5 19.7 16.9 18.8 19 18.9 17.9
                  ~ 21.2 17.7 18.9 17.9 19.5 18.1 18.6 17.5
                  ~ 18.8 16.6 19.1 16.9 21.1 17 18.2 17.1
                  ~ 18 16.2 19.1 16.6 19.4 19 18.4 17.2
                  ~ 18.9 17.5 18.5 16.8 19.4 16.1 19.1 17.2
                  ~ 17.6 18.8 19.4 17.8 20.3 19.5 18.6 19.2
                  ~ 18.8 18 18.1 17.1 18.1 17.3 18.9 18.6
                  ~ 18.5 16.1 18.5 17.9 20 16 20 18.6
                  ~ 18.9 17.2 20 17 19 16.5 20.3 17.7
                  ~ 19.5 20.7 18.3 17 20.5 17 18.6 17.2
                  ~ 19.8 17 18.5 15.9 19 17.6 18.3 17.1
                  ~ 18 17.9 19.2 18.5 18.5 17.6 17.5 17.5
                  ~ 20.1 16.5 17.9 17.1 17.2 15.5 17 16.8
                  ~ 18.7 18.6 18.4 17.8 18.1 17.1 18.5
                '@ Méthode Un contre un, Vue Centre': ~ 17.6 16.8 17.6 17.5 17.2 17
                '@ Méthode Softmax, Vue Ensemble': |-
                  ~ 13.2 16.3 14.1 15.2 14.5 13.5 14.6 15.3
                  ~ 13.4 15.4 13.7 16.1 13.7 14.6 14.6 15.7
                  ~ 13.5 15.2 14.5 15.1 14.3 14.5 14.5 15.8
                  ~ 13.1 15.1 14.3 15 14.3 15.3 15.3 14.2
                  ~ 14.5 17 14.8 16.3 13.7 17.3 13.6 15.7
                  ~ 13.7 16 13.7 15 15.9 13.9 13.9 15.9
                  ~ 13.3 15.8 14.2 14.1 14.4 15 14.4 15.4
                  ~ 13.9 15 14.5 15.3 13.8 14.9 13.9 15.7
                  ~ 14.2 16.8 14.4 16.2 14.2 15 15 15.6
                  ~ 15.6 14.8 15 16 14.2 16.3 13.8 16.4
                  ~ 14.5 15.6 14.6 15.9 13.8 17.3 14.4 14.2
                  ~ 14 17 15 17.1 14.5 16.1 14.7 15.7
                  ~ 15.8 14.6 14.4 16.5 15 17 15.5 15
                  ~ 13.8 16.1 14.7 15.8 14 15.1 15.2 15.9
                  ~ 15.2 16.3 14.1 16 15.7 16.2 13.7 14.3
                  ~ 15.7 14.8 16.1
                '@ Méthode Softmax, Vue Centre': ~ 15.8 17.3 15.8 15.6 16.4 15.7
              shape:
                '@ Méthode Un contre tous': triangle
                '@ Méthode Un contre un': circle
                '@ Méthode Softmax': square
              size: 2.6
              opacity: 0.8
            - type:
                '@ Méthode Un contre tous': points
                '@ Méthode Un contre un': points
              label:
                '@ Méthode Un contre tous': Papou
                '@ Méthode Un contre un': À jugulaire
              colour:
                '@ Méthode Un contre tous': ['#009e73', '#2fbf94']
                '@ Méthode Un contre un': ['#d55e00', '#f5a031']
              x:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 46.1 50 48.7 50 47.6 46.5 45.4 46.7
                  ~ 43.3 46.8 40.9 49 45.5 48.4 45.8 49.3
                  ~ 42 49.2 46.2 48.7 50.2 45.1 46.5 46.3
                  ~ 42.9 46.1 44.5 47.8 48.2 50 47.3 42.8
                  ~ 45.1 59.6 49.1 48.4 42.6 44.4 44 48.7
                  ~ 42.7 49.6 45.3 49.6 50.5 43.6 45.5 50.5
                  ~ 44.9 45.2 46.6 48.5 45.1 50.1 46.5 45
                  ~ 43.8 45.5 43.2 50.4 45.3 46.2 45.7 54.3
                  ~ 45.8 49.8 46.2 49.5 43.5 50.7 47.7 46.4
                  ~ 48.2 46.5 46.4 48.6 47.5 51.1 45.2 45.2
                  ~ 49.1 52.5 47.4 50 44.9 50.8 43.4 51.3
                  ~ 47.5 52.1 47.5 52.2 45.5 49.5 44.5 50.8
                  ~ 49.4 46.9 48.4 51.1 48.5 55.9 47.2 49.1
                  ~ 47.3 46.8 41.7 53.4 43.3 48.1 50.5 49.8
                  ~ 43.5 51.5 46.2 55.1 44.5 48.8 47.2 46.8
                  ~ 50.4 45.2 49.9
                '@ Méthode Un contre tous, Vue Centre': ~ 46.3 44.4 45.2 46.4 45.2 44.5
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 46.5 50 51.3 45.4 52.7 45.2 46.1 51.3
                  ~ 46 51.3 46.6 51.7 47 52 45.9 50.5
                  ~ 50.3 58 46.4 49.2 42.4 48.5 43.2 50.6
                  ~ 46.7 52 50.5 49.5 46.4 52.8 40.9 54.2
                  ~ 42.5 51 49.7 47.5 47.6 52 46.9 53.5
                  ~ 49 46.2 50.9 45.5 50.9 50.8 50.1 49
                  ~ 51.5 49.8 48.1 51.4 45.7 50.7 42.5 52.2
                  ~ 45.2 49.3 50.2 45.6 51.9 46.8 45.7 55.8
                  ~ 43.5 49.6 50.8 50.2
                '@ Méthode Un contre un, Vue Centre': |-
                  ~ 45.9 42.4 43.2 40.9 42.5 46.2 45.5 45.7
                  ~ 42.5 45.2 45.7
              y:
                '@ Méthode Un contre tous, Vue Ensemble': |-
                  ~ 13.2 16.3 14.1 15.2 14.5 13.5 14.6 15.3
                  ~ 13.4 15.4 13.7 16.1 13.7 14.6 14.6 15.7
                  ~ 13.5 15.2 14.5 15.1 14.3 14.5 14.5 15.8
                  ~ 13.1 15.1 14.3 15 14.3 15.3 15.3 14.2
                  ~ 14.5 17 14.8 16.3 13.7 17.3 13.6 15.7
                  ~ 13.7 16 13.7 15 15.9 13.9 13.9 15.9
                  ~ 13.3 15.8 14.2 14.1 14.4 15 14.4 15.4
                  ~ 13.9 15 14.5 15.3 13.8 14.9 13.9 15.7
                  ~ 14.2 16.8 14.4 16.2 14.2 15 15 15.6
                  ~ 15.6 14.8 15 16 14.2 16.3 13.8 16.4
                  ~ 14.5 15.6 14.6 15.9 13.8 17.3 14.4 14.2
                  ~ 14 17 15 17.1 14.5 16.1 14.7 15.7
                  ~ 15.8 14.6 14.4 16.5 15 17 15.5 15
                  ~ 13.8 16.1 14.7 15.8 14 15.1 15.2 15.9
                  ~ 15.2 16.3 14.1 16 15.7 16.2 13.7 14.3
                  ~ 15.7 14.8 16.1
                '@ Méthode Un contre tous, Vue Centre': ~ 15.8 17.3 15.8 15.6 16.4 15.7
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 17.9 19.5 19.2 18.7 19.8 17.8 18.2 18.2
                  ~ 18.9 19.9 17.8 20.3 17.3 18.1 17.1 19.6
                  ~ 20 17.8 18.6 18.2 17.3 17.5 16.6 19.4
                  ~ 17.9 19 18.4 19 17.8 20 16.6 20.8
                  ~ 16.7 18.8 18.6 16.8 18.3 20.7 16.6 19.9
                  ~ 19.5 17.5 19.1 17 17.9 18.5 17.9 19.6
                  ~ 18.7 17.3 16.4 19 17.3 19.7 17.3 18.8
                  ~ 16.6 19.9 18.8 19.4 19.5 16.5 17 19.8
                  ~ 18.1 18.2 19 18.7
                '@ Méthode Un contre un, Vue Centre': |-
                  ~ 17.1 17.3 16.6 16.6 16.7 17.5 17 17.3
                  ~ 17.3 16.6 17
              shape:
                '@ Méthode Un contre tous': square
                '@ Méthode Un contre un': triangle
              size:
                '@ Méthode Un contre tous': 2.6
                '@ Méthode Un contre un': 2.6
              opacity:
                '@ Méthode Un contre tous': 0.8
                '@ Méthode Un contre un': 0.8
            - type:
                '@ Méthode Un contre un': points
              label:
                '@ Méthode Un contre un': Papou
              colour:
                '@ Méthode Un contre un': ['#009e73', '#2fbf94']
              x:
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 46.1 50 48.7 50 47.6 46.5 45.4 46.7
                  ~ 43.3 46.8 40.9 49 45.5 48.4 45.8 49.3
                  ~ 42 49.2 46.2 48.7 50.2 45.1 46.5 46.3
                  ~ 42.9 46.1 44.5 47.8 48.2 50 47.3 42.8
                  ~ 45.1 59.6 49.1 48.4 42.6 44.4 44 48.7
                  ~ 42.7 49.6 45.3 49.6 50.5 43.6 45.5 50.5
                  ~ 44.9 45.2 46.6 48.5 45.1 50.1 46.5 45
                  ~ 43.8 45.5 43.2 50.4 45.3 46.2 45.7 54.3
                  ~ 45.8 49.8 46.2 49.5 43.5 50.7 47.7 46.4
                  ~ 48.2 46.5 46.4 48.6 47.5 51.1 45.2 45.2
                  ~ 49.1 52.5 47.4 50 44.9 50.8 43.4 51.3
                  ~ 47.5 52.1 47.5 52.2 45.5 49.5 44.5 50.8
                  ~ 49.4 46.9 48.4 51.1 48.5 55.9 47.2 49.1
                  ~ 47.3 46.8 41.7 53.4 43.3 48.1 50.5 49.8
                  ~ 43.5 51.5 46.2 55.1 44.5 48.8 47.2 46.8
                  ~ 50.4 45.2 49.9
                '@ Méthode Un contre un, Vue Centre': ~ 46.3 44.4 45.2 46.4 45.2 44.5
              y:
                '@ Méthode Un contre un, Vue Ensemble': |-
                  ~ 13.2 16.3 14.1 15.2 14.5 13.5 14.6 15.3
                  ~ 13.4 15.4 13.7 16.1 13.7 14.6 14.6 15.7
                  ~ 13.5 15.2 14.5 15.1 14.3 14.5 14.5 15.8
                  ~ 13.1 15.1 14.3 15 14.3 15.3 15.3 14.2
                  ~ 14.5 17 14.8 16.3 13.7 17.3 13.6 15.7
                  ~ 13.7 16 13.7 15 15.9 13.9 13.9 15.9
                  ~ 13.3 15.8 14.2 14.1 14.4 15 14.4 15.4
                  ~ 13.9 15 14.5 15.3 13.8 14.9 13.9 15.7
                  ~ 14.2 16.8 14.4 16.2 14.2 15 15 15.6
                  ~ 15.6 14.8 15 16 14.2 16.3 13.8 16.4
                  ~ 14.5 15.6 14.6 15.9 13.8 17.3 14.4 14.2
                  ~ 14 17 15 17.1 14.5 16.1 14.7 15.7
                  ~ 15.8 14.6 14.4 16.5 15 17 15.5 15
                  ~ 13.8 16.1 14.7 15.8 14 15.1 15.2 15.9
                  ~ 15.2 16.3 14.1 16 15.7 16.2 13.7 14.3
                  ~ 15.7 14.8 16.1
                '@ Méthode Un contre un, Vue Centre': ~ 15.8 17.3 15.8 15.6 16.4 15.7
              shape:
                '@ Méthode Un contre un': square
              size:
                '@ Méthode Un contre un': 2.6
              opacity:
                '@ Méthode Un contre un': 0.8
      - - html:
            '@ Méthode Un contre tous': <p>Sur les 342 oiseaux qui ont servi à l'ajustement, <b>20</b> sont mal classés, dont 17 manchots à jugulaire.</p>
            '@ Méthode Un contre un': <p>Sur les 342 oiseaux qui ont servi à l'ajustement, <b>13</b> sont mal classés, dont 9 manchots à jugulaire.</p>
            '@ Méthode Softmax': <p>Sur les 342 oiseaux qui ont servi à l'ajustement, <b>14</b> sont mal classés, dont 10 manchots à jugulaire.</p>
- cell: p_seuls.round(3)
  shows:
    plain: array([0.217, 0.09 , 0.132])
- value: ESPECES[p_seuls.argmax()]
  shows: Adélie
- value: p_seuls.sum():.2f
  shows: 0,44
- value: sommes.min():.2f
  shows: 0,40
- value: sommes.max():.2f
  shows: 1,91
- value: seuls[1]
  shows: '40'
- value: seuls[0]
  shows: '7'
- value: seuls[2]
  shows: '6'
- cell: 'for a, b in [(0, 1), (0, 2), (1, 2)]:'
  shows:
    printed: |-
      Adélie / À jugulaire : À jugulaire
      Adélie / Papou : Adélie
      À jugulaire / Papou : À jugulaire
- value: indecis[0]:.1f
  shows: 41,8
- value: indecis[1]:.1f
  shows: 16,1
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: tournoi
      kind: choice
      options:
      - text: D finit seule en tête du vote.
        reason: 'D bat A, mais perd ses deux autres duels : elle n''a qu''une voix.'
        correct: false
      - text: Les quatre finissent à égalité.
        reason: Six voix ne peuvent pas se partager également entre quatre classes.
        correct: false
      - text: A finit seule en tête du vote.
        reason: A a battu B, mais le vote ne compte que les voix, et B en a autant.
        correct: false
      - text: A et B finissent à égalité.
        reason: Chacune gagne deux de ses trois duels.
        correct: true
      markdown: |-
        1. D finit seule en tête du vote.
        2. Les quatre finissent à égalité.
        3. A finit seule en tête du vote.
        4. A et B finissent à égalité.

        <details><summary>Réponse</summary>

        1. **Faux.** D bat A, mais perd ses deux autres duels : elle n'a qu'une voix.
        2. **Faux.** Six voix ne peuvent pas se partager également entre quatre classes.
        3. **Faux.** A a battu B, mais le vote ne compte que les voix, et B en a autant.
        4. **Vrai.** Chacune gagne deux de ses trois duels.

        </details>
- value: np.exp(2):.3f
  shows: 7,389
- value: np.exp(1):.3f
  shows: 2,718
- value: np.exp(-1):.3f
  shows: 0,368
- value: np.exp(z_exo).sum():.3f
  shows: 10,475
- value: np.exp(2):.3f
  shows: 7,389
- value: np.exp(z_exo).sum():.3f
  shows: 10,475
- value: p_exo[0]:.2f
  shows: 0,71
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: softmax-a-la-main
      kind: numeric
      steps:
      - label: Probabilité
        value: 0.70538451
        written: 0,71
        digits: 2
        percent: false
        wrong:
        - value: 0.88079708
          written: 0,88
          message: C'est $\sigma(2)$, qui ignore les deux autres scores.
        - value: 0.46831053
          written: 0,47
          message: Vous avez normalisé des sigmoïdes, comme en un contre tous. Le softmax normalise des exponentielles.
        - value: 1.0
          written: 1,00
          message: Prenez l'exponentielle des scores avant de les additionner.
      - label: Après l'ajout de 3
        value: 0.70538451
        written: 0,71
        digits: 2
        percent: false
        wrong:
        - value: 0.97962921
          written: 0,98
          message: Ajoutez 3 aux trois scores, et non au premier seulement.
        - value: 0.45454545
          written: 0,45
          message: Prenez l'exponentielle des scores avant de les additionner.
      markdown: |-
        - Probabilité : …
        - Après l'ajout de 3 : …

        <details><summary>Réponse</summary>

        - Probabilité : 0,71
        - Après l'ajout de 3 : 0,71

        </details>
- cell: tables.table(
  shows:
    html:
      text: |-
        Coefficients du modèle multinomial
        Espèce | β₀ | Longueur | Hauteur
        Adélie | 0,09 | −3,17 | 2,44
        À jugulaire | 0,64 | 1,09 | 0,90
        Papou | −0,73 | 2,09 | −3,34
      markup: |-
        <table class="lesson-table"> <caption>
        <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td> <td> <td>
        <tr> <th scope="row"> <td> <td> <td> ×2
- value: contraste:.2f
  shows: 4,26
- value: ecarts[0]:.2f
  shows: 5,45
- value: contraste / ecarts[0]:.2f
  shows: 0,78
- value: contraste / ecarts[0]:.2f
  shows: 0,78
- value: np.exp(contraste / ecarts[0]):.1f
  shows: 2,2
- cell: promenade
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: longueur
        kind: slider
        label: Longueur (mm)
        texts:
        - '34'
        - '35'
        - '36'
        - '37'
        - '38'
        - '39'
        - '40'
        - '41'
        - '42'
        - '43'
        - '44'
        - '45'
        - '46'
        - '47'
        - '48'
        - '49'
        - '50'
        - '51'
        - '52'
        - '53'
        - '54'
        - '55'
        - '56'
        - '57'
        - '58'
        start: 10
        values: |-
          ~ 34 35 36 37 38 39 40 41
          ~ 42 43 44 45 46 47 48 49
          ~ 50 51 52 53 54 55 56 57
          ~ 58
      - name: hauteur
        kind: slider
        label: Hauteur (mm)
        texts: ['14', '15', '16', '17', '18', '19', '20']
        start: 3
        values: ~ 14 15 16 17 18 19 20
      views:
      - - chart:
            caption: Les régions du softmax
            alt: 'Le plan est partagé en trois régions aux bords droits, une par espèce : becs courts et hauts, becs longs et hauts, becs fins.'
            ratio: 1.3
            x:
              label: Longueur du bec (mm)
              min: 31.0
              max: 61.0
              ticks:
              - [35.0, '35']
              - [40.0, '40']
              - [45.0, '45']
              - [50.0, '50']
              - [55.0, '55']
              - [60.0, '60']
              percent: false
              log: false
              categorical: false
            y:
              label: Hauteur du bec (mm)
              min: 12.5
              max: 22.0
              ticks: [[14.0, '14'], [16.0, '16'], [18.0, '18'], [20.0, '20'], [22.0, '22']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: area
              colour: ['#0072b2', '#56b4e9']
              x: ~ 42.459863 48.045728 31 31
              y: ~ 16.390991 22 22 12.617751
              opacity: 0.2
            - type: line
              colour: ['#858b94', '#8b919c']
              x: |-
                ~ 42.459863 31 - 48.045728 42.459863 - 31 48.045728
                ~ - 31 31 -
              y: |-
                ~ 16.390991 12.617751 - 22 16.390991 - 22 22
                ~ - 12.617751 22 -
              dashed: false
              width: 1
              silent: true
            - type: area
              colour: ['#d55e00', '#f5a031']
              x: ~ 61 61 48.045728 42.459863
              y: ~ 17.969718 22 22 16.390991
              opacity: 0.2
            - type: line
              colour: ['#858b94', '#8b919c']
              x: |-
                ~ 61 42.459863 - 61 61 - 48.045728 61
                ~ - 42.459863 48.045728 -
              y: |-
                ~ 17.969718 16.390991 - 22 17.969718 - 22 22
                ~ - 16.390991 22 -
              dashed: false
              width: 1
              silent: true
            - type: area
              colour: ['#009e73', '#2fbf94']
              x: ~ 31 61 61 42.459863 31
              y: ~ 12.5 12.5 17.969718 16.390991 12.617751
              opacity: 0.2
            - type: line
              colour: ['#858b94', '#8b919c']
              x: |-
                ~ 31 31 - 61 31 - 61 61
                ~ - 42.459863 61 - 31 42.459863 -
              y: |-
                ~ 12.5 12.617751 - 12.5 12.5 - 17.969718 12.5
                ~ - 16.390991 17.969718 - 12.617751 16.390991 -
              dashed: false
              width: 1
              silent: true
            - type: points
              label: Adélie
              colour: ['#0072b2', '#56b4e9']
              x: |-
                ~ 39.1 39.5 40.3 36.7 39.3 38.9 39.2 34.1
                ~ 42 37.8 37.8 41.1 38.6 34.6 36.6 38.7
                ~ 42.5 34.4 46 37.8 37.7 35.9 38.2 38.8
                ~ 35.3 40.6 40.5 37.9 40.5 39.5 37.2 39.5
                ~ 40.9 36.4 39.2 38.8 42.2 37.6 39.8 36.5
                ~ 40.8 36 44.1 37 39.6 41.1 37.5 36
                ~ 42.3 39.6 40.1 35 42 34.5 41.4 39
                ~ 40.6 36.5 37.6 35.7 41.3 37.6 41.1 36.4
                ~ 41.6 35.5 41.1 35.9 41.8 33.5 39.7 39.6
                ~ 45.8 35.5 42.8 40.9 37.2 36.2 42.1 34.6
                ~ 42.9 36.7 35.1 37.3 41.3 36.3 36.9 38.3
                ~ 38.9 35.7 41.1 34 39.6 36.2 40.8 38.1
                ~ 40.3 33.1 43.2 35 41 37.7 37.8 37.9
                ~ 39.7 38.6 38.2 38.1 43.2 38.1 45.6 39.7
                ~ 42.2 39.6 42.7 38.6 37.3 35.7 41.1 36.2
                ~ 37.7 40.2 41.4 35.2 40.6 38.8 41.5 39
                ~ 44.1 38.5 43.1 36.8 37.5 38.1 41.1 35.6
                ~ 40.2 37 39.7 40.2 40.6 32.1 40.7 37.3
                ~ 39 39.2 36.6 36 37.8 36 41.5
              y: |-
                ~ 18.7 17.4 18 19.3 20.6 17.8 19.6 18.1
                ~ 20.2 17.1 17.3 17.6 21.2 21.1 17.8 19
                ~ 20.7 18.4 21.5 18.3 18.7 19.2 18.1 17.2
                ~ 18.9 18.6 17.9 18.6 18.9 16.7 18.1 17.8
                ~ 18.9 17 21.1 20 18.5 19.3 19.1 18
                ~ 18.4 18.5 19.7 16.9 18.8 19 18.9 17.9
                ~ 21.2 17.7 18.9 17.9 19.5 18.1 18.6 17.5
                ~ 18.8 16.6 19.1 16.9 21.1 17 18.2 17.1
                ~ 18 16.2 19.1 16.6 19.4 19 18.4 17.2
                ~ 18.9 17.5 18.5 16.8 19.4 16.1 19.1 17.2
                ~ 17.6 18.8 19.4 17.8 20.3 19.5 18.6 19.2
                ~ 18.8 18 18.1 17.1 18.1 17.3 18.9 18.6
                ~ 18.5 16.1 18.5 17.9 20 16 20 18.6
                ~ 18.9 17.2 20 17 19 16.5 20.3 17.7
                ~ 19.5 20.7 18.3 17 20.5 17 18.6 17.2
                ~ 19.8 17 18.5 15.9 19 17.6 18.3 17.1
                ~ 18 17.9 19.2 18.5 18.5 17.6 17.5 17.5
                ~ 20.1 16.5 17.9 17.1 17.2 15.5 17 16.8
                ~ 18.7 18.6 18.4 17.8 18.1 17.1 18.5
              shape: circle
              size: 2.6
              opacity: 0.8
            - type: points
              label: À jugulaire
              colour: ['#d55e00', '#f5a031']
              x: |-
                ~ 46.5 50 51.3 45.4 52.7 45.2 46.1 51.3
                ~ 46 51.3 46.6 51.7 47 52 45.9 50.5
                ~ 50.3 58 46.4 49.2 42.4 48.5 43.2 50.6
                ~ 46.7 52 50.5 49.5 46.4 52.8 40.9 54.2
                ~ 42.5 51 49.7 47.5 47.6 52 46.9 53.5
                ~ 49 46.2 50.9 45.5 50.9 50.8 50.1 49
                ~ 51.5 49.8 48.1 51.4 45.7 50.7 42.5 52.2
                ~ 45.2 49.3 50.2 45.6 51.9 46.8 45.7 55.8
                ~ 43.5 49.6 50.8 50.2
              y: |-
                ~ 17.9 19.5 19.2 18.7 19.8 17.8 18.2 18.2
                ~ 18.9 19.9 17.8 20.3 17.3 18.1 17.1 19.6
                ~ 20 17.8 18.6 18.2 17.3 17.5 16.6 19.4
                ~ 17.9 19 18.4 19 17.8 20 16.6 20.8
                ~ 16.7 18.8 18.6 16.8 18.3 20.7 16.6 19.9
                ~ 19.5 17.5 19.1 17 17.9 18.5 17.9 19.6
                ~ 18.7 17.3 16.4 19 17.3 19.7 17.3 18.8
                ~ 16.6 19.9 18.8 19.4 19.5 16.5 17 19.8
                ~ 18.1 18.2 19 18.7
              shape: triangle
              size: 2.6
              opacity: 0.8
            - type: points
              label: Papou
              colour: ['#009e73', '#2fbf94']
              x: |-
                ~ 46.1 50 48.7 50 47.6 46.5 45.4 46.7
                ~ 43.3 46.8 40.9 49 45.5 48.4 45.8 49.3
                ~ 42 49.2 46.2 48.7 50.2 45.1 46.5 46.3
                ~ 42.9 46.1 44.5 47.8 48.2 50 47.3 42.8
                ~ 45.1 59.6 49.1 48.4 42.6 44.4 44 48.7
                ~ 42.7 49.6 45.3 49.6 50.5 43.6 45.5 50.5
                ~ 44.9 45.2 46.6 48.5 45.1 50.1 46.5 45
                ~ 43.8 45.5 43.2 50.4 45.3 46.2 45.7 54.3
                ~ 45.8 49.8 46.2 49.5 43.5 50.7 47.7 46.4
                ~ 48.2 46.5 46.4 48.6 47.5 51.1 45.2 45.2
                ~ 49.1 52.5 47.4 50 44.9 50.8 43.4 51.3
                ~ 47.5 52.1 47.5 52.2 45.5 49.5 44.5 50.8
                ~ 49.4 46.9 48.4 51.1 48.5 55.9 47.2 49.1
                ~ 47.3 46.8 41.7 53.4 43.3 48.1 50.5 49.8
                ~ 43.5 51.5 46.2 55.1 44.5 48.8 47.2 46.8
                ~ 50.4 45.2 49.9
              y: |-
                ~ 13.2 16.3 14.1 15.2 14.5 13.5 14.6 15.3
                ~ 13.4 15.4 13.7 16.1 13.7 14.6 14.6 15.7
                ~ 13.5 15.2 14.5 15.1 14.3 14.5 14.5 15.8
                ~ 13.1 15.1 14.3 15 14.3 15.3 15.3 14.2
                ~ 14.5 17 14.8 16.3 13.7 17.3 13.6 15.7
                ~ 13.7 16 13.7 15 15.9 13.9 13.9 15.9
                ~ 13.3 15.8 14.2 14.1 14.4 15 14.4 15.4
                ~ 13.9 15 14.5 15.3 13.8 14.9 13.9 15.7
                ~ 14.2 16.8 14.4 16.2 14.2 15 15 15.6
                ~ 15.6 14.8 15 16 14.2 16.3 13.8 16.4
                ~ 14.5 15.6 14.6 15.9 13.8 17.3 14.4 14.2
                ~ 14 17 15 17.1 14.5 16.1 14.7 15.7
                ~ 15.8 14.6 14.4 16.5 15 17 15.5 15
                ~ 13.8 16.1 14.7 15.8 14 15.1 15.2 15.9
                ~ 15.2 16.3 14.1 16 15.7 16.2 13.7 14.3
                ~ 15.7 14.8 16.1
              shape: square
              size: 2.6
              opacity: 0.8
            - type: points
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Longueur (mm) 34': ~ 34
                '@ Longueur (mm) 35': ~ 35
                '@ Longueur (mm) 36': ~ 36
                '@ Longueur (mm) 37': ~ 37
                '@ Longueur (mm) 38': ~ 38
                '@ Longueur (mm) 39': ~ 39
                '@ Longueur (mm) 40': ~ 40
                '@ Longueur (mm) 41': ~ 41
                '@ Longueur (mm) 42': ~ 42
                '@ Longueur (mm) 43': ~ 43
                '@ Longueur (mm) 44': ~ 44
                '@ Longueur (mm) 45': ~ 45
                '@ Longueur (mm) 46': ~ 46
                '@ Longueur (mm) 47': ~ 47
                '@ Longueur (mm) 48': ~ 48
                '@ Longueur (mm) 49': ~ 49
                '@ Longueur (mm) 50': ~ 50
                '@ Longueur (mm) 51': ~ 51
                '@ Longueur (mm) 52': ~ 52
                '@ Longueur (mm) 53': ~ 53
                '@ Longueur (mm) 54': ~ 54
                '@ Longueur (mm) 55': ~ 55
                '@ Longueur (mm) 56': ~ 56
                '@ Longueur (mm) 57': ~ 57
                '@ Longueur (mm) 58': ~ 58
              y:
                '@ Hauteur (mm) 14': ~ 14
                '@ Hauteur (mm) 15': ~ 15
                '@ Hauteur (mm) 16': ~ 16
                '@ Hauteur (mm) 17': ~ 17
                '@ Hauteur (mm) 18': ~ 18
                '@ Hauteur (mm) 19': ~ 19
                '@ Hauteur (mm) 20': ~ 20
              shape: circle
              size: 5.5
              opacity: 1
        - html:
            text:
              '@ Longueur (mm) 34, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,96 | 2 | 0,76
                À jugulaire | 0,00 | 0 | 0,01
                Papou | 0,78 | 1 | 0,24
                Total | 1,74 | 3 | 1,00
              '@ Longueur (mm) 34, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 0,98
                À jugulaire | 0,00 | 0 | 0,00
                Papou | 0,29 | 1 | 0,02
                Total | 1,28 | 3 | 1,00
              '@ Longueur (mm) 34, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,00 | 1 | 0,00
                Papou | 0,04 | 0 | 0,00
                Total | 1,04 | 3 | 1,00
              '@ Longueur (mm) 34, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,00 | 1 | 0,00
                Papou | 0,01 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 34, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,01 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 34, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,02 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 34, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,03 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,03 | 3 | 1,00
              '@ Longueur (mm) 35, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,91 | 2 | 0,54
                À jugulaire | 0,00 | 0 | 0,01
                Papou | 0,83 | 1 | 0,45
                Total | 1,75 | 3 | 1,00
              '@ Longueur (mm) 35, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,97 | 2 | 0,95
                À jugulaire | 0,00 | 0 | 0,01
                Papou | 0,36 | 1 | 0,04
                Total | 1,33 | 3 | 1,00
              '@ Longueur (mm) 35, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 0,99
                À jugulaire | 0,00 | 1 | 0,00
                Papou | 0,06 | 0 | 0,00
                Total | 1,05 | 3 | 1,00
              '@ Longueur (mm) 35, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,01 | 1 | 0,00
                Papou | 0,01 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 35, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,01 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 35, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,02 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 35, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,05 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,05 | 3 | 1,00
              '@ Longueur (mm) 36, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,83 | 2 | 0,31
                À jugulaire | 0,00 | 0 | 0,01
                Papou | 0,87 | 1 | 0,68
                Total | 1,70 | 3 | 1,00
              '@ Longueur (mm) 36, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,94 | 2 | 0,88
                À jugulaire | 0,00 | 0 | 0,02
                Papou | 0,44 | 1 | 0,10
                Total | 1,38 | 3 | 1,00
              '@ Longueur (mm) 36, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,98 | 2 | 0,99
                À jugulaire | 0,00 | 1 | 0,01
                Papou | 0,08 | 0 | 0,01
                Total | 1,06 | 3 | 1,00
              '@ Longueur (mm) 36, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 1,00
                À jugulaire | 0,01 | 1 | 0,00
                Papou | 0,01 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 36, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,01 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 36, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,03 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,03 | 3 | 1,00
              '@ Longueur (mm) 36, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,06 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,06 | 3 | 1,00
              '@ Longueur (mm) 37, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,68 | 1 | 0,15
                À jugulaire | 0,00 | 0 | 0,01
                Papou | 0,91 | 2 | 0,84
                Total | 1,59 | 3 | 1,00
              '@ Longueur (mm) 37, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,87 | 2 | 0,74
                À jugulaire | 0,00 | 0 | 0,03
                Papou | 0,53 | 1 | 0,23
                Total | 1,40 | 3 | 1,00
              '@ Longueur (mm) 37, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,95 | 2 | 0,97
                À jugulaire | 0,00 | 1 | 0,02
                Papou | 0,11 | 0 | 0,02
                Total | 1,07 | 3 | 1,00
              '@ Longueur (mm) 37, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,98 | 2 | 0,99
                À jugulaire | 0,01 | 1 | 0,01
                Papou | 0,01 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 37, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 1,00
                À jugulaire | 0,02 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 37, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,04 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,04 | 3 | 1,00
              '@ Longueur (mm) 37, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,08 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,08 | 3 | 1,00
              '@ Longueur (mm) 38, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,50 | 1 | 0,06
                À jugulaire | 0,00 | 0 | 0,01
                Papou | 0,93 | 2 | 0,93
                Total | 1,43 | 3 | 1,00
              '@ Longueur (mm) 38, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,75 | 2 | 0,53
                À jugulaire | 0,00 | 0 | 0,05
                Papou | 0,61 | 1 | 0,42
                Total | 1,37 | 3 | 1,00
              '@ Longueur (mm) 38, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,90 | 2 | 0,92
                À jugulaire | 0,01 | 1 | 0,04
                Papou | 0,15 | 0 | 0,04
                Total | 1,06 | 3 | 1,00
              '@ Longueur (mm) 38, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,97 | 2 | 0,98
                À jugulaire | 0,01 | 1 | 0,02
                Papou | 0,02 | 0 | 0,00
                Total | 1,00 | 3 | 1,00
              '@ Longueur (mm) 38, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 0,99
                À jugulaire | 0,03 | 1 | 0,01
                Papou | 0,00 | 0 | 0,00
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 38, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,06 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,05 | 3 | 1,00
              '@ Longueur (mm) 38, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,11 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,11 | 3 | 1,00
              '@ Longueur (mm) 39, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,32 | 1 | 0,02
                À jugulaire | 0,00 | 0 | 0,01
                Papou | 0,95 | 2 | 0,96
                Total | 1,27 | 3 | 1,00
              '@ Longueur (mm) 39, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,59 | 2 | 0,30
                À jugulaire | 0,00 | 0 | 0,06
                Papou | 0,69 | 1 | 0,64
                Total | 1,28 | 3 | 1,00
              '@ Longueur (mm) 39, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,81 | 2 | 0,83
                À jugulaire | 0,01 | 1 | 0,08
                Papou | 0,20 | 0 | 0,09
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 39, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,93 | 2 | 0,95
                À jugulaire | 0,02 | 1 | 0,04
                Papou | 0,03 | 0 | 0,01
                Total | 0,98 | 3 | 1,00
              '@ Longueur (mm) 39, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,98 | 2 | 0,98
                À jugulaire | 0,04 | 1 | 0,02
                Papou | 0,00 | 0 | 0,00
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 39, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 0,99
                À jugulaire | 0,08 | 1 | 0,01
                Papou | 0,00 | 0 | 0,00
                Total | 1,07 | 3 | 1,00
              '@ Longueur (mm) 39, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 1,00 | 2 | 1,00
                À jugulaire | 0,15 | 1 | 0,00
                Papou | 0,00 | 0 | 0,00
                Total | 1,15 | 3 | 1,00
              '@ Longueur (mm) 40, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,17 | 0 | 0,01
                À jugulaire | 0,00 | 1 | 0,01
                Papou | 0,96 | 2 | 0,98
                Total | 1,14 | 3 | 1,00
              '@ Longueur (mm) 40, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,39 | 1 | 0,14
                À jugulaire | 0,01 | 0 | 0,06
                Papou | 0,75 | 2 | 0,79
                Total | 1,15 | 3 | 1,00
              '@ Longueur (mm) 40, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,67 | 2 | 0,67
                À jugulaire | 0,01 | 1 | 0,13
                Papou | 0,26 | 0 | 0,20
                Total | 0,94 | 3 | 1,00
              '@ Longueur (mm) 40, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,86 | 2 | 0,90
                À jugulaire | 0,03 | 1 | 0,08
                Papou | 0,04 | 0 | 0,01
                Total | 0,92 | 3 | 1,00
              '@ Longueur (mm) 40, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,95 | 2 | 0,96
                À jugulaire | 0,05 | 1 | 0,04
                Papou | 0,00 | 0 | 0,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 40, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,98 | 2 | 0,98
                À jugulaire | 0,11 | 1 | 0,02
                Papou | 0,00 | 0 | 0,00
                Total | 1,09 | 3 | 1,00
              '@ Longueur (mm) 40, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 0,99
                À jugulaire | 0,20 | 1 | 0,01
                Papou | 0,00 | 0 | 0,00
                Total | 1,19 | 3 | 1,00
              '@ Longueur (mm) 41, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,09 | 0 | 0,00
                À jugulaire | 0,00 | 1 | 0,01
                Papou | 0,97 | 2 | 0,99
                Total | 1,07 | 3 | 1,00
              '@ Longueur (mm) 41, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,23 | 0 | 0,06
                À jugulaire | 0,01 | 1 | 0,06
                Papou | 0,81 | 2 | 0,88
                Total | 1,05 | 3 | 1,00
              '@ Longueur (mm) 41, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,48 | 2 | 0,45
                À jugulaire | 0,02 | 0 | 0,20
                Papou | 0,33 | 1 | 0,35
                Total | 0,83 | 3 | 1,00
              '@ Longueur (mm) 41, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,74 | 2 | 0,81
                À jugulaire | 0,04 | 1 | 0,16
                Papou | 0,05 | 0 | 0,03
                Total | 0,83 | 3 | 1,00
              '@ Longueur (mm) 41, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,90 | 2 | 0,91
                À jugulaire | 0,07 | 1 | 0,08
                Papou | 0,01 | 0 | 0,00
                Total | 0,98 | 3 | 1,00
              '@ Longueur (mm) 41, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,96 | 2 | 0,96
                À jugulaire | 0,14 | 1 | 0,04
                Papou | 0,00 | 0 | 0,00
                Total | 1,10 | 3 | 1,00
              '@ Longueur (mm) 41, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,99 | 2 | 0,98
                À jugulaire | 0,25 | 1 | 0,02
                Papou | 0,00 | 0 | 0,00
                Total | 1,24 | 3 | 1,00
              '@ Longueur (mm) 42, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,04 | 0 | 0,00
                À jugulaire | 0,01 | 1 | 0,01
                Papou | 0,98 | 2 | 0,99
                Total | 1,03 | 3 | 1,00
              '@ Longueur (mm) 42, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,12 | 0 | 0,02
                À jugulaire | 0,01 | 1 | 0,05
                Papou | 0,86 | 2 | 0,93
                Total | 0,99 | 3 | 1,00
              '@ Longueur (mm) 42, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,30 | 0 | 0,25
                À jugulaire | 0,02 | 1 | 0,24
                Papou | 0,41 | 2 | 0,51
                Total | 0,73 | 3 | 1,00
              '@ Longueur (mm) 42, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,57 | 2 | 0,65
                À jugulaire | 0,05 | 1 | 0,28
                Papou | 0,07 | 0 | 0,07
                Total | 0,69 | 3 | 1,00
              '@ Longueur (mm) 42, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,80 | 2 | 0,83
                À jugulaire | 0,10 | 1 | 0,17
                Papou | 0,01 | 0 | 0,00
                Total | 0,91 | 3 | 1,00
              '@ Longueur (mm) 42, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,93 | 2 | 0,92
                À jugulaire | 0,18 | 1 | 0,08
                Papou | 0,00 | 0 | 0,00
                Total | 1,11 | 3 | 1,00
              '@ Longueur (mm) 42, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,97 | 2 | 0,96
                À jugulaire | 0,32 | 1 | 0,04
                Papou | 0,00 | 0 | 0,00
                Total | 1,30 | 3 | 1,00
              '@ Longueur (mm) 43, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,02 | 0 | 0,00
                À jugulaire | 0,01 | 1 | 0,01
                Papou | 0,99 | 2 | 0,99
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 43, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,06 | 0 | 0,01
                À jugulaire | 0,02 | 1 | 0,04
                Papou | 0,89 | 2 | 0,95
                Total | 0,97 | 3 | 1,00
              '@ Longueur (mm) 43, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,16 | 0 | 0,12
                À jugulaire | 0,03 | 1 | 0,25
                Papou | 0,49 | 2 | 0,63
                Total | 0,69 | 3 | 1,00
              '@ Longueur (mm) 43, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,38 | 1 | 0,45
                À jugulaire | 0,07 | 2 | 0,43
                Papou | 0,10 | 0 | 0,13
                Total | 0,54 | 3 | 1,00
              '@ Longueur (mm) 43, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,65 | 2 | 0,69
                À jugulaire | 0,13 | 1 | 0,30
                Papou | 0,01 | 0 | 0,01
                Total | 0,79 | 3 | 1,00
              '@ Longueur (mm) 43, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,85 | 2 | 0,83
                À jugulaire | 0,24 | 1 | 0,17
                Papou | 0,00 | 0 | 0,00
                Total | 1,09 | 3 | 1,00
              '@ Longueur (mm) 43, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,95 | 2 | 0,92
                À jugulaire | 0,40 | 1 | 0,08
                Papou | 0,00 | 0 | 0,00
                Total | 1,34 | 3 | 1,00
              '@ Longueur (mm) 44, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,00
                À jugulaire | 0,01 | 1 | 0,00
                Papou | 0,99 | 2 | 1,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 44, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,03 | 0 | 0,00
                À jugulaire | 0,02 | 1 | 0,04
                Papou | 0,92 | 2 | 0,96
                Total | 0,97 | 3 | 1,00
              '@ Longueur (mm) 44, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,08 | 0 | 0,05
                À jugulaire | 0,05 | 1 | 0,23
                Papou | 0,57 | 2 | 0,72
                Total | 0,70 | 3 | 1,00
              '@ Longueur (mm) 44, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,22 | 1 | 0,26
                À jugulaire | 0,09 | 2 | 0,54
                Papou | 0,13 | 0 | 0,19
                Total | 0,44 | 3 | 1,00
              '@ Longueur (mm) 44, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,46 | 1 | 0,50
                À jugulaire | 0,17 | 2 | 0,48
                Papou | 0,02 | 0 | 0,02
                Total | 0,65 | 3 | 1,00
              '@ Longueur (mm) 44, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,72 | 2 | 0,69
                À jugulaire | 0,30 | 1 | 0,30
                Papou | 0,00 | 0 | 0,00
                Total | 1,03 | 3 | 1,00
              '@ Longueur (mm) 44, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,89 | 2 | 0,83
                À jugulaire | 0,48 | 1 | 0,17
                Papou | 0,00 | 0 | 0,00
                Total | 1,37 | 3 | 1,00
              '@ Longueur (mm) 45, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,01 | 1 | 0,00
                Papou | 0,99 | 2 | 1,00
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 45, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,00
                À jugulaire | 0,03 | 1 | 0,03
                Papou | 0,94 | 2 | 0,97
                Total | 0,99 | 3 | 1,00
              '@ Longueur (mm) 45, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,04 | 0 | 0,02
                À jugulaire | 0,06 | 1 | 0,21
                Papou | 0,65 | 2 | 0,77
                Total | 0,75 | 3 | 1,00
              '@ Longueur (mm) 45, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,11 | 0 | 0,13
                À jugulaire | 0,12 | 2 | 0,61
                Papou | 0,18 | 1 | 0,26
                Total | 0,41 | 3 | 1,00
              '@ Longueur (mm) 45, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,28 | 1 | 0,31
                À jugulaire | 0,22 | 2 | 0,65
                Papou | 0,02 | 0 | 0,03
                Total | 0,53 | 3 | 1,00
              '@ Longueur (mm) 45, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,55 | 2 | 0,51
                À jugulaire | 0,38 | 1 | 0,49
                Papou | 0,00 | 0 | 0,00
                Total | 0,93 | 3 | 1,00
              '@ Longueur (mm) 45, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,79 | 2 | 0,69
                À jugulaire | 0,56 | 1 | 0,30
                Papou | 0,00 | 0 | 0,00
                Total | 1,35 | 3 | 1,00
              '@ Longueur (mm) 46, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,02 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 46, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,00
                À jugulaire | 0,04 | 1 | 0,03
                Papou | 0,96 | 2 | 0,97
                Total | 1,01 | 3 | 1,00
              '@ Longueur (mm) 46, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,02 | 0 | 0,01
                À jugulaire | 0,08 | 1 | 0,18
                Papou | 0,72 | 2 | 0,81
                Total | 0,83 | 3 | 1,00
              '@ Longueur (mm) 46, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,06 | 0 | 0,06
                À jugulaire | 0,16 | 2 | 0,62
                Papou | 0,23 | 1 | 0,32
                Total | 0,45 | 3 | 1,00
              '@ Longueur (mm) 46, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,15 | 1 | 0,17
                À jugulaire | 0,29 | 2 | 0,78
                Papou | 0,03 | 0 | 0,05
                Total | 0,47 | 3 | 1,00
              '@ Longueur (mm) 46, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,36 | 1 | 0,32
                À jugulaire | 0,46 | 2 | 0,67
                Papou | 0,00 | 0 | 0,00
                Total | 0,82 | 3 | 1,00
              '@ Longueur (mm) 46, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,63 | 2 | 0,51
                À jugulaire | 0,64 | 1 | 0,49
                Papou | 0,00 | 0 | 0,00
                Total | 1,27 | 3 | 1,00
              '@ Longueur (mm) 47, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,03 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,03 | 3 | 1,00
              '@ Longueur (mm) 47, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,06 | 1 | 0,02
                Papou | 0,97 | 2 | 0,98
                Total | 1,03 | 3 | 1,00
              '@ Longueur (mm) 47, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,00
                À jugulaire | 0,11 | 1 | 0,16
                Papou | 0,79 | 2 | 0,84
                Total | 0,91 | 3 | 1,00
              '@ Longueur (mm) 47, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,03 | 0 | 0,03
                À jugulaire | 0,21 | 2 | 0,60
                Papou | 0,29 | 1 | 0,37
                Total | 0,53 | 3 | 1,00
              '@ Longueur (mm) 47, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,08 | 1 | 0,09
                À jugulaire | 0,36 | 2 | 0,85
                Papou | 0,05 | 0 | 0,06
                Total | 0,48 | 3 | 1,00
              '@ Longueur (mm) 47, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,20 | 1 | 0,18
                À jugulaire | 0,54 | 2 | 0,81
                Papou | 0,01 | 0 | 0,01
                Total | 0,75 | 3 | 1,00
              '@ Longueur (mm) 47, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,44 | 1 | 0,32
                À jugulaire | 0,71 | 2 | 0,68
                Papou | 0,00 | 0 | 0,00
                Total | 1,15 | 3 | 1,00
              '@ Longueur (mm) 48, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,04 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,04 | 3 | 1,00
              '@ Longueur (mm) 48, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,08 | 1 | 0,02
                Papou | 0,98 | 2 | 0,98
                Total | 1,06 | 3 | 1,00
              '@ Longueur (mm) 48, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,15 | 1 | 0,13
                Papou | 0,84 | 2 | 0,86
                Total | 0,99 | 3 | 1,00
              '@ Longueur (mm) 48, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,01
                À jugulaire | 0,27 | 2 | 0,57
                Papou | 0,37 | 1 | 0,42
                Total | 0,65 | 3 | 1,00
              '@ Longueur (mm) 48, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,04 | 0 | 0,04
                À jugulaire | 0,44 | 2 | 0,88
                Papou | 0,06 | 1 | 0,08
                Total | 0,53 | 3 | 1,00
              '@ Longueur (mm) 48, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,11 | 1 | 0,09
                À jugulaire | 0,62 | 2 | 0,90
                Papou | 0,01 | 0 | 0,01
                Total | 0,73 | 3 | 1,00
              '@ Longueur (mm) 48, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,27 | 1 | 0,18
                À jugulaire | 0,77 | 2 | 0,82
                Papou | 0,00 | 0 | 0,00
                Total | 1,04 | 3 | 1,00
              '@ Longueur (mm) 49, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,05 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,05 | 3 | 1,00
              '@ Longueur (mm) 49, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,10 | 1 | 0,01
                Papou | 0,98 | 2 | 0,99
                Total | 1,09 | 3 | 1,00
              '@ Longueur (mm) 49, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,20 | 1 | 0,12
                Papou | 0,88 | 2 | 0,88
                Total | 1,08 | 3 | 1,00
              '@ Longueur (mm) 49, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,01
                À jugulaire | 0,34 | 2 | 0,53
                Papou | 0,45 | 1 | 0,47
                Total | 0,79 | 3 | 1,00
              '@ Longueur (mm) 49, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,02 | 0 | 0,02
                À jugulaire | 0,52 | 2 | 0,89
                Papou | 0,09 | 1 | 0,09
                Total | 0,62 | 3 | 1,00
              '@ Longueur (mm) 49, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,05 | 1 | 0,04
                À jugulaire | 0,69 | 2 | 0,95
                Papou | 0,01 | 0 | 0,01
                Total | 0,75 | 3 | 1,00
              '@ Longueur (mm) 49, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,14 | 1 | 0,09
                À jugulaire | 0,82 | 2 | 0,91
                Papou | 0,00 | 0 | 0,00
                Total | 0,97 | 3 | 1,00
              '@ Longueur (mm) 50, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,07 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,07 | 3 | 1,00
              '@ Longueur (mm) 50, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,14 | 1 | 0,01
                Papou | 0,99 | 2 | 0,99
                Total | 1,13 | 3 | 1,00
              '@ Longueur (mm) 50, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,25 | 1 | 0,10
                Papou | 0,91 | 2 | 0,90
                Total | 1,16 | 3 | 1,00
              '@ Longueur (mm) 50, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,41 | 1 | 0,48
                Papou | 0,53 | 2 | 0,52
                Total | 0,95 | 3 | 1,00
              '@ Longueur (mm) 50, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,01
                À jugulaire | 0,60 | 2 | 0,88
                Papou | 0,12 | 1 | 0,11
                Total | 0,72 | 3 | 1,00
              '@ Longueur (mm) 50, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,02 | 0 | 0,02
                À jugulaire | 0,76 | 2 | 0,97
                Papou | 0,01 | 1 | 0,01
                Total | 0,80 | 3 | 1,00
              '@ Longueur (mm) 50, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,07 | 1 | 0,04
                À jugulaire | 0,87 | 2 | 0,95
                Papou | 0,00 | 0 | 0,00
                Total | 0,94 | 3 | 1,00
              '@ Longueur (mm) 51, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,10 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,10 | 3 | 1,00
              '@ Longueur (mm) 51, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,18 | 1 | 0,01
                Papou | 0,99 | 2 | 0,99
                Total | 1,18 | 3 | 1,00
              '@ Longueur (mm) 51, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,32 | 1 | 0,08
                Papou | 0,93 | 2 | 0,92
                Total | 1,25 | 3 | 1,00
              '@ Longueur (mm) 51, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,50 | 1 | 0,44
                Papou | 0,62 | 2 | 0,56
                Total | 1,11 | 3 | 1,00
              '@ Longueur (mm) 51, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,67 | 2 | 0,87
                Papou | 0,15 | 1 | 0,13
                Total | 0,83 | 3 | 1,00
              '@ Longueur (mm) 51, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,01
                À jugulaire | 0,81 | 2 | 0,97
                Papou | 0,02 | 1 | 0,02
                Total | 0,84 | 3 | 1,00
              '@ Longueur (mm) 51, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,03 | 1 | 0,02
                À jugulaire | 0,90 | 2 | 0,98
                Papou | 0,00 | 0 | 0,00
                Total | 0,94 | 3 | 1,00
              '@ Longueur (mm) 52, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,13 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,13 | 3 | 1,00
              '@ Longueur (mm) 52, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,24 | 1 | 0,01
                Papou | 0,99 | 2 | 0,99
                Total | 1,23 | 3 | 1,00
              '@ Longueur (mm) 52, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,39 | 1 | 0,07
                Papou | 0,95 | 2 | 0,93
                Total | 1,35 | 3 | 1,00
              '@ Longueur (mm) 52, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,58 | 1 | 0,39
                Papou | 0,69 | 2 | 0,61
                Total | 1,27 | 3 | 1,00
              '@ Longueur (mm) 52, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,74 | 2 | 0,85
                Papou | 0,20 | 1 | 0,15
                Total | 0,95 | 3 | 1,00
              '@ Longueur (mm) 52, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,00
                À jugulaire | 0,86 | 2 | 0,98
                Papou | 0,03 | 1 | 0,02
                Total | 0,89 | 3 | 1,00
              '@ Longueur (mm) 52, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,02 | 1 | 0,01
                À jugulaire | 0,93 | 2 | 0,99
                Papou | 0,00 | 0 | 0,00
                Total | 0,95 | 3 | 1,00
              '@ Longueur (mm) 53, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,17 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,17 | 3 | 1,00
              '@ Longueur (mm) 53, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,30 | 1 | 0,01
                Papou | 1,00 | 2 | 0,99
                Total | 1,30 | 3 | 1,00
              '@ Longueur (mm) 53, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,48 | 1 | 0,06
                Papou | 0,96 | 2 | 0,94
                Total | 1,44 | 3 | 1,00
              '@ Longueur (mm) 53, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,65 | 1 | 0,35
                Papou | 0,76 | 2 | 0,65
                Total | 1,41 | 3 | 1,00
              '@ Longueur (mm) 53, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,80 | 2 | 0,82
                Papou | 0,26 | 1 | 0,18
                Total | 1,06 | 3 | 1,00
              '@ Longueur (mm) 53, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,89 | 2 | 0,97
                Papou | 0,04 | 1 | 0,02
                Total | 0,93 | 3 | 1,00
              '@ Longueur (mm) 53, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,01 | 0 | 0,00
                À jugulaire | 0,95 | 2 | 0,99
                Papou | 0,00 | 1 | 0,00
                Total | 0,96 | 3 | 1,00
              '@ Longueur (mm) 54, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,22 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,22 | 3 | 1,00
              '@ Longueur (mm) 54, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,38 | 1 | 0,01
                Papou | 1,00 | 2 | 0,99
                Total | 1,37 | 3 | 1,00
              '@ Longueur (mm) 54, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,56 | 1 | 0,05
                Papou | 0,97 | 2 | 0,95
                Total | 1,53 | 3 | 1,00
              '@ Longueur (mm) 54, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,72 | 1 | 0,31
                Papou | 0,81 | 2 | 0,69
                Total | 1,54 | 3 | 1,00
              '@ Longueur (mm) 54, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,85 | 2 | 0,79
                Papou | 0,33 | 1 | 0,21
                Total | 1,18 | 3 | 1,00
              '@ Longueur (mm) 54, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,92 | 2 | 0,97
                Papou | 0,05 | 1 | 0,03
                Total | 0,97 | 3 | 1,00
              '@ Longueur (mm) 54, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,96 | 2 | 0,99
                Papou | 0,01 | 1 | 0,00
                Total | 0,97 | 3 | 1,00
              '@ Longueur (mm) 55, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,28 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,28 | 3 | 1,00
              '@ Longueur (mm) 55, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,45 | 1 | 0,01
                Papou | 1,00 | 2 | 0,99
                Total | 1,45 | 3 | 1,00
              '@ Longueur (mm) 55, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,64 | 1 | 0,04
                Papou | 0,98 | 2 | 0,96
                Total | 1,62 | 3 | 1,00
              '@ Longueur (mm) 55, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,78 | 1 | 0,27
                Papou | 0,86 | 2 | 0,73
                Total | 1,64 | 3 | 1,00
              '@ Longueur (mm) 55, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,88 | 2 | 0,76
                Papou | 0,41 | 1 | 0,24
                Total | 1,30 | 3 | 1,00
              '@ Longueur (mm) 55, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,94 | 2 | 0,96
                Papou | 0,07 | 1 | 0,03
                Total | 1,02 | 3 | 1,00
              '@ Longueur (mm) 55, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,97 | 2 | 0,99
                Papou | 0,01 | 1 | 0,00
                Total | 0,98 | 3 | 1,00
              '@ Longueur (mm) 56, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,36 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,36 | 3 | 1,00
              '@ Longueur (mm) 56, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,54 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,53 | 3 | 1,00
              '@ Longueur (mm) 56, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,71 | 1 | 0,03
                Papou | 0,99 | 2 | 0,97
                Total | 1,69 | 3 | 1,00
              '@ Longueur (mm) 56, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,83 | 1 | 0,24
                Papou | 0,90 | 2 | 0,76
                Total | 1,73 | 3 | 1,00
              '@ Longueur (mm) 56, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,91 | 2 | 0,73
                Papou | 0,49 | 1 | 0,27
                Total | 1,41 | 3 | 1,00
              '@ Longueur (mm) 56, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,96 | 2 | 0,96
                Papou | 0,10 | 1 | 0,04
                Total | 1,06 | 3 | 1,00
              '@ Longueur (mm) 56, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,98 | 2 | 0,99
                Papou | 0,01 | 1 | 0,01
                Total | 0,99 | 3 | 1,00
              '@ Longueur (mm) 57, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,43 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,43 | 3 | 1,00
              '@ Longueur (mm) 57, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,62 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,61 | 3 | 1,00
              '@ Longueur (mm) 57, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,77 | 1 | 0,03
                Papou | 0,99 | 2 | 0,97
                Total | 1,76 | 3 | 1,00
              '@ Longueur (mm) 57, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,88 | 1 | 0,21
                Papou | 0,92 | 2 | 0,79
                Total | 1,80 | 3 | 1,00
              '@ Longueur (mm) 57, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,94 | 2 | 0,69
                Papou | 0,58 | 1 | 0,31
                Total | 1,51 | 3 | 1,00
              '@ Longueur (mm) 57, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,97 | 2 | 0,95
                Papou | 0,13 | 1 | 0,05
                Total | 1,10 | 3 | 1,00
              '@ Longueur (mm) 57, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,98 | 2 | 0,99
                Papou | 0,02 | 1 | 0,01
                Total | 1,00 | 3 | 1,00
              '@ Longueur (mm) 58, Hauteur (mm) 14': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,52 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,52 | 3 | 1,00
              '@ Longueur (mm) 58, Hauteur (mm) 15': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,69 | 1 | 0,00
                Papou | 1,00 | 2 | 1,00
                Total | 1,69 | 3 | 1,00
              '@ Longueur (mm) 58, Hauteur (mm) 16': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,82 | 1 | 0,02
                Papou | 0,99 | 2 | 0,98
                Total | 1,82 | 3 | 1,00
              '@ Longueur (mm) 58, Hauteur (mm) 17': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,91 | 1 | 0,18
                Papou | 0,94 | 2 | 0,82
                Total | 1,85 | 3 | 1,00
              '@ Longueur (mm) 58, Hauteur (mm) 18': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,95 | 2 | 0,65
                Papou | 0,66 | 1 | 0,35
                Total | 1,61 | 3 | 1,00
              '@ Longueur (mm) 58, Hauteur (mm) 19': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,98 | 2 | 0,94
                Papou | 0,18 | 1 | 0,06
                Total | 1,16 | 3 | 1,00
              '@ Longueur (mm) 58, Hauteur (mm) 20': |-
                Probabilités et voix
                Espèce | Un contre tous | Voix | Softmax
                Adélie | 0,00 | 0 | 0,00
                À jugulaire | 0,99 | 2 | 0,99
                Papou | 0,02 | 1 | 0,01
                Total | 1,01 | 3 | 1,00
            markup: |-
              <table class="lesson-table"> <caption>
              <thead> <tr> <th scope="col" class="words"> <th scope="col"> <th scope="col"> <th scope="col">
              <tbody> <tr> <th scope="row"> <td> <td> <td>
              <tr> <th scope="row"> <td> <td> <td> ×3
      - - html:
            '@ Longueur (mm) 34, Hauteur (mm) 14': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,76.</p>
            '@ Longueur (mm) 34, Hauteur (mm) 15': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 34, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 34, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 34, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 34, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 34, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 35, Hauteur (mm) 14': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,54.</p>
            '@ Longueur (mm) 35, Hauteur (mm) 15': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,95.</p>
            '@ Longueur (mm) 35, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 35, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 35, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 35, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 35, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 36, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,68.</p>
            '@ Longueur (mm) 36, Hauteur (mm) 15': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,88.</p>
            '@ Longueur (mm) 36, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 36, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 36, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 36, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 36, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 37, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,84.</p>
            '@ Longueur (mm) 37, Hauteur (mm) 15': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,74.</p>
            '@ Longueur (mm) 37, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 37, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 37, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 37, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 37, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 38, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,93.</p>
            '@ Longueur (mm) 38, Hauteur (mm) 15': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,53.</p>
            '@ Longueur (mm) 38, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,92.</p>
            '@ Longueur (mm) 38, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 38, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 38, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 38, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 39, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 39, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,64.</p>
            '@ Longueur (mm) 39, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,83.</p>
            '@ Longueur (mm) 39, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,95.</p>
            '@ Longueur (mm) 39, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 39, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 39, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 40, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 40, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,79.</p>
            '@ Longueur (mm) 40, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,67.</p>
            '@ Longueur (mm) 40, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,90.</p>
            '@ Longueur (mm) 40, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 40, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 40, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 41, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 41, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,88.</p>
            '@ Longueur (mm) 41, Hauteur (mm) 16': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,45.</p>
            '@ Longueur (mm) 41, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,81.</p>
            '@ Longueur (mm) 41, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,91.</p>
            '@ Longueur (mm) 41, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 41, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 42, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 42, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,93.</p>
            '@ Longueur (mm) 42, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,51.</p>
            '@ Longueur (mm) 42, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,65.</p>
            '@ Longueur (mm) 42, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,83.</p>
            '@ Longueur (mm) 42, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,92.</p>
            '@ Longueur (mm) 42, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 43, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 43, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,95.</p>
            '@ Longueur (mm) 43, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,63.</p>
            '@ Longueur (mm) 43, Hauteur (mm) 17': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,45.</p>
            '@ Longueur (mm) 43, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,69.</p>
            '@ Longueur (mm) 43, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,83.</p>
            '@ Longueur (mm) 43, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,92.</p>
            '@ Longueur (mm) 44, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 44, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 44, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,72.</p>
            '@ Longueur (mm) 44, Hauteur (mm) 17': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,54.</p>
            '@ Longueur (mm) 44, Hauteur (mm) 18': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,50.</p>
            '@ Longueur (mm) 44, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,69.</p>
            '@ Longueur (mm) 44, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,83.</p>
            '@ Longueur (mm) 45, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 45, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 45, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,77.</p>
            '@ Longueur (mm) 45, Hauteur (mm) 17': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,61.</p>
            '@ Longueur (mm) 45, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,65.</p>
            '@ Longueur (mm) 45, Hauteur (mm) 19': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,51.</p>
            '@ Longueur (mm) 45, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,69.</p>
            '@ Longueur (mm) 46, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 46, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 46, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,81.</p>
            '@ Longueur (mm) 46, Hauteur (mm) 17': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,62.</p>
            '@ Longueur (mm) 46, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,78.</p>
            '@ Longueur (mm) 46, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,67.</p>
            '@ Longueur (mm) 46, Hauteur (mm) 20': <p>Le softmax répond « <b>Adélie</b> », avec une probabilité de 0,51.</p>
            '@ Longueur (mm) 47, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 47, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 47, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,84.</p>
            '@ Longueur (mm) 47, Hauteur (mm) 17': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,60.</p>
            '@ Longueur (mm) 47, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,85.</p>
            '@ Longueur (mm) 47, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,81.</p>
            '@ Longueur (mm) 47, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,68.</p>
            '@ Longueur (mm) 48, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 48, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 48, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,86.</p>
            '@ Longueur (mm) 48, Hauteur (mm) 17': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,57.</p>
            '@ Longueur (mm) 48, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,88.</p>
            '@ Longueur (mm) 48, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,90.</p>
            '@ Longueur (mm) 48, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,82.</p>
            '@ Longueur (mm) 49, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 49, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 49, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,88.</p>
            '@ Longueur (mm) 49, Hauteur (mm) 17': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,53.</p>
            '@ Longueur (mm) 49, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,89.</p>
            '@ Longueur (mm) 49, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,95.</p>
            '@ Longueur (mm) 49, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,91.</p>
            '@ Longueur (mm) 50, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 50, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 50, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,90.</p>
            '@ Longueur (mm) 50, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,52.</p>
            '@ Longueur (mm) 50, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,88.</p>
            '@ Longueur (mm) 50, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 50, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,95.</p>
            '@ Longueur (mm) 51, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 51, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 51, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,92.</p>
            '@ Longueur (mm) 51, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,56.</p>
            '@ Longueur (mm) 51, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,87.</p>
            '@ Longueur (mm) 51, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 51, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 52, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 52, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 52, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,93.</p>
            '@ Longueur (mm) 52, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,61.</p>
            '@ Longueur (mm) 52, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,85.</p>
            '@ Longueur (mm) 52, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 52, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 53, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 53, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 53, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,94.</p>
            '@ Longueur (mm) 53, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,65.</p>
            '@ Longueur (mm) 53, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,82.</p>
            '@ Longueur (mm) 53, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 53, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 54, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 54, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 54, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,95.</p>
            '@ Longueur (mm) 54, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,69.</p>
            '@ Longueur (mm) 54, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,79.</p>
            '@ Longueur (mm) 54, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 54, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 55, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 55, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 55, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 55, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,73.</p>
            '@ Longueur (mm) 55, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,76.</p>
            '@ Longueur (mm) 55, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 55, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 56, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 56, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 56, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 56, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,76.</p>
            '@ Longueur (mm) 56, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,73.</p>
            '@ Longueur (mm) 56, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,96.</p>
            '@ Longueur (mm) 56, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 57, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 57, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 57, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,97.</p>
            '@ Longueur (mm) 57, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,79.</p>
            '@ Longueur (mm) 57, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,69.</p>
            '@ Longueur (mm) 57, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,95.</p>
            '@ Longueur (mm) 57, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,99.</p>
            '@ Longueur (mm) 58, Hauteur (mm) 14': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 58, Hauteur (mm) 15': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 1,00.</p>
            '@ Longueur (mm) 58, Hauteur (mm) 16': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,98.</p>
            '@ Longueur (mm) 58, Hauteur (mm) 17': <p>Le softmax répond « <b>Papou</b> », avec une probabilité de 0,82.</p>
            '@ Longueur (mm) 58, Hauteur (mm) 18': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,65.</p>
            '@ Longueur (mm) 58, Hauteur (mm) 19': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,94.</p>
            '@ Longueur (mm) 58, Hauteur (mm) 20': <p>Le softmax répond « <b>À jugulaire</b> », avec une probabilité de 0,99.</p>
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: softmax
      kind: code
      function: softmax
      calls:
      - softmax(np.array([[2.0, 1.0, -1.0], [0.0, 0.0, 0.0]]))
      - softmax(np.array([[1000.0, 999.0], [0.0, 1.0], [-3.0, 2.0]]))
      solution: |-
        import numpy as np


        def softmax(Z):
            """Les probabilités des classes, ligne par ligne."""
            E = np.exp(Z - Z.max(axis=1, keepdims=True))
            return E / E.sum(axis=1, keepdims=True)
      starter: |-
        import numpy as np


        def softmax(Z):
            """Les probabilités des classes, ligne par ligne."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def softmax(Z):
              with np.errstate(all="ignore"):
                  return np.exp(Z) / np.exp(Z).sum(axis=1, keepdims=True)
        message: La formule est juste, mais `np.exp(1000)` déborde. Retranchez d'abord le maximum de chaque ligne.
      - source: |-
          import numpy as np


          def softmax(Z):
              with np.errstate(all="ignore"):
                  E = np.exp(Z - Z.max())
                  return E / E.sum(axis=1, keepdims=True)
        message: Avec le maximum de toute la matrice, certaines lignes donnent 0/0. Prenez celui de chaque ligne.
      - source: |-
          import numpy as np


          def softmax(Z):
              E = np.exp(Z - Z.max(axis=1, keepdims=True))
              return E / E.sum()
        message: 'Chaque ligne doit avoir une somme de 1 : additionnez avec `axis=1, keepdims=True`.'
      markdown: |-
        Résultats attendus :

        - `softmax(np.array([[2.0, 1.0, -1.0], [0.0, 0.0, 0.0]]))` : `np.array([[0.705385, 0.259496, 0.035119], [0.333333, 0.333333, 0.333333]])`
        - `softmax(np.array([[1000.0, 999.0], [0.0, 1.0], [-3.0, 2.0]]))` : `np.array([[0.731059, 0.268941], [0.268941, 0.731059], [0.00669285, 0.993307]])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def softmax(Z):
            """Les probabilités des classes, ligne par ligne."""
            E = np.exp(Z - Z.max(axis=1, keepdims=True))
            return E / E.sum(axis=1, keepdims=True)
        ```

        </details>
      check:
        name: softmax
        cases:
        - call: softmax(np.array([[2.0, 1.0, -1.0], [0.0, 0.0, 0.0]]))
          expected:
          - ~ 0.70538451 0.25949646 0.035119027
          - ~ 0.33333333 0.33333333 0.33333333
        - call: softmax(np.array([[1000.0, 999.0], [0.0, 1.0], [-3.0, 2.0]]))
          expected:
          - ~ 0.73105858 0.26894142
          - ~ 0.26894142 0.73105858
          - ~ 0.0066928509 0.99330715
        hidden:
        - call: softmax(np.array([[-2.3, -3.0, 1.0, 0.2], [0.9, -1.5, 0.7, 1.6], [-0.7, -0.2, 3.0, 1.9], [2.9, -0.7, 1.1, 2.7], [0.9, 2.1, 1.1, 1.2]]))
          expected:
          - ~ 0.02451478 0.01217368 0.66466038 0.29865116
          - ~ 0.25489387 0.02312345 0.20868945 0.51329323
          - ~ 0.017680413 0.029150074 0.71512506 0.23804445
          - ~ 0.49717768 0.013584745 0.082182918 0.40705466
          - ~ 0.14510885 0.48177834 0.17723635 0.19587646
        - call: softmax(np.array([[0.0, -1.0, 1.6, -0.7, -1.0], [2.4, -1.4, -1.7, 1.3, 0.8]]))
          expected:
          - ~ 0.13917155 0.051198352 0.6893212 0.069110546 0.051198352
          - ~ 0.63544067 0.014215298 0.010530952 0.21151982 0.12829326
        - call: softmax(np.array([[-1.6, 1.8]]))
          expected: [~ 0.032295465 0.96770454]
        - call: softmax(np.array([[2.4, -1.2], [2.5, 1.0], [2.4, -1.8], [1.6, 2.7], [-2.8, -0.8]]))
          expected:
          - ~ 0.97340301 0.026596994
          - ~ 0.81757448 0.18242552
          - ~ 0.98522597 0.014774032
          - ~ 0.24973989 0.75026011
          - ~ 0.11920292 0.88079708
        - call: softmax(np.array([[2.7, -3.0], [999.8, 2.0], [1001.6, 999.4], [0.0, -0.5]]))
          expected:
          - ~ 0.99666519 0.0033348073
          - ~ 1 0
          - ~ 0.90024951 0.099750489
          - ~ 0.62245933 0.37754067
        - call: softmax(np.array([[1002.9, 1002.6], [1001.0, 1002.9], [1002.3, 997.0]]))
          expected:
          - ~ 0.57444252 0.42555748
          - ~ 0.13010847 0.86989153
          - ~ 0.9950332 0.0049668017
        - call: softmax(np.array([[2.0, -1.6, 999.9, -1.1, -1.6]]))
          expected: [~ 0 0 1 0 0]
        - call: softmax(np.array([[-2.3, 1.7, -1.3, 1.8, 0.5], [2.2, 0.3, 1.6, 1.9, -2.7], [0.4, -0.3, -1.3, -0.3, -0.5], [0.0, 1.9, 2.0, 0.8, 1.3], [2.8, 0.8, -0.8, -2.5, 0.3]]))
          expected:
          - ~ 0.0074018496 0.4041273 0.020120313 0.44662974 0.1217208
          - ~ 0.40872296 0.061132128 0.22431191 0.30278941 0.0030435894
          - ~ 0.38723311 0.19229427 0.070741109 0.19229427 0.15743723
          - ~ 0.047687654 0.31883462 0.35236675 0.10613083 0.17498015
          - ~ 0.80016925 0.10829113 0.021863603 0.00399412 0.065681892
        mistakes:
        - message: La formule est juste, mais `np.exp(1000)` déborde. Retranchez d'abord le maximum de chaque ligne.
          results:
          - - ~ 0.70538451 0.25949646 0.035119027
            - ~ 0.33333333 0.33333333 0.33333333
          - - [nan, nan]
            - ~ 0.26894142 0.73105858
            - ~ 0.0066928509 0.99330715
          - - ~ 0.02451478 0.01217368 0.66466038 0.29865116
            - ~ 0.25489387 0.02312345 0.20868945 0.51329323
            - ~ 0.017680413 0.029150074 0.71512506 0.23804445
            - ~ 0.49717768 0.013584745 0.082182918 0.40705466
            - ~ 0.14510885 0.48177834 0.17723635 0.19587646
          - - ~ 0.13917155 0.051198352 0.6893212 0.069110546 0.051198352
            - ~ 0.63544067 0.014215298 0.010530952 0.21151982 0.12829326
          - [~ 0.032295465 0.96770454]
          - - ~ 0.97340301 0.026596994
            - ~ 0.81757448 0.18242552
            - ~ 0.98522597 0.014774032
            - ~ 0.24973989 0.75026011
            - ~ 0.11920292 0.88079708
          - - ~ 0.99666519 0.0033348073
            - [nan, 0.0]
            - [nan, nan]
            - ~ 0.62245933 0.37754067
          - [[nan, nan], [nan, nan], [nan, nan]]
          - [[0.0, 0.0, nan, 0.0, 0.0]]
          - - ~ 0.0074018496 0.4041273 0.020120313 0.44662974 0.1217208
            - ~ 0.40872296 0.061132128 0.22431191 0.30278941 0.0030435894
            - ~ 0.38723311 0.19229427 0.070741109 0.19229427 0.15743723
            - ~ 0.047687654 0.31883462 0.35236675 0.10613083 0.17498015
            - ~ 0.80016925 0.10829113 0.021863603 0.00399412 0.065681892
        - message: Avec le maximum de toute la matrice, certaines lignes donnent 0/0. Prenez celui de chaque ligne.
          results:
          - - ~ 0.70538451 0.25949646 0.035119027
            - ~ 0.33333333 0.33333333 0.33333333
          - [~ 0.73105858 0.26894142, [nan, nan], [nan, nan]]
          - - ~ 0.02451478 0.01217368 0.66466038 0.29865116
            - ~ 0.25489387 0.02312345 0.20868945 0.51329323
            - ~ 0.017680413 0.029150074 0.71512506 0.23804445
            - ~ 0.49717768 0.013584745 0.082182918 0.40705466
            - ~ 0.14510885 0.48177834 0.17723635 0.19587646
          - - ~ 0.13917155 0.051198352 0.6893212 0.069110546 0.051198352
            - ~ 0.63544067 0.014215298 0.010530952 0.21151982 0.12829326
          - [~ 0.032295465 0.96770454]
          - - ~ 0.97340301 0.026596994
            - ~ 0.81757448 0.18242552
            - ~ 0.98522597 0.014774032
            - ~ 0.24973989 0.75026011
            - ~ 0.11920292 0.88079708
          - [[nan, nan], ~ 1 0, ~ 0.90024951 0.099750489, [nan, nan]]
          - - ~ 0.57444252 0.42555748
            - ~ 0.13010847 0.86989153
            - ~ 0.9950332 0.0049668017
          - [~ 0 0 1 0 0]
          - - ~ 0.0074018496 0.4041273 0.020120313 0.44662974 0.1217208
            - ~ 0.40872296 0.061132128 0.22431191 0.30278941 0.0030435894
            - ~ 0.38723311 0.19229427 0.070741109 0.19229427 0.15743723
            - ~ 0.047687654 0.31883462 0.35236675 0.10613083 0.17498015
            - ~ 0.80016925 0.10829113 0.021863603 0.00399412 0.065681892
        - message: 'Chaque ligne doit avoir une somme de 1 : additionnez avec `axis=1, keepdims=True`.'
          results:
          - - ~ 0.22636385 0.083274607 0.011269992
            - ~ 0.22636385 0.22636385 0.22636385
          - - ~ 0.2672013 0.098297863
            - ~ 0.098297863 0.2672013
            - ~ 0.0018003882 0.2672013
          - - ~ 0.0041265177 0.002049168 0.11188078 0.050271277
            - ~ 0.055558353 0.0050401401 0.045487332 0.11188078
            - ~ 0.0027660875 0.0045605073 0.11188078 0.037241878
            - ~ 0.11188078 0.0030569995 0.018493769 0.091600238
            - ~ 0.033697844 0.11188078 0.04115864 0.045487332
          - - ~ 0.066755592 0.02455801 0.33064261 0.033149846 0.02455801
            - ~ 0.33064261 0.0073967304 0.0054796327 0.11006136 0.066755592
          - [~ 0.032295465 0.96770454]
          - - ~ 0.17440879 0.0047654975
            - ~ 0.17440879 0.038915862
            - ~ 0.17440879 0.0026153605
            - ~ 0.058055644 0.17440879
            - ~ 0.023603664 0.17440879
          - - ~ 0.2118339 0.00070878891
            - ~ 0.2118339 0
            - ~ 0.2118339 0.023471865
            - ~ 0.2118339 0.12848375
          - - ~ 0.25671447 0.19017875
            - ~ 0.038396428 0.25671447
            - ~ 0.25671447 0.0012814144
          - [~ 0 0 1 0 0]
          - - ~ 0.0014594086 0.079681007 0.0039670838 0.088061132 0.023999458
            - ~ 0.088061132 0.013171182 0.048328974 0.065237291 0.00065575453
            - ~ 0.088061132 0.043729864 0.016087318 0.043729864 0.035802984
            - ~ 0.011917778 0.079681007 0.088061132 0.026523503 0.043729864
            - ~ 0.088061132 0.011917778 0.0024061579 0.00043956541 0.0072284979
- cell: print(logistique.predict_proba(oiseau).round(2))
  shows:
    printed: |-
      [[-3.17 2.44]
      [ 1.09 0.9 ]
      [ 2.09 -3.34]]
      [[0.26 0.54 0.19]]
- value: p_oiseau[1]:.2f
  shows: 0,54
- value: p_souple[1]:.2f
  shows: 0,94
- cell: 'for nom, methode in methodes.items():'
  shows:
    printed: |-
      Un contre tous : 22 erreurs
      Un contre un : 15 erreurs
      Softmax : 15 erreurs
- value: rates_reste.sum()
  shows: '17'
- value: rates_softmax.sum()
  shows: '16'
- value: 10 * 9 // 2
  shows: '45'
- value: 2 * 500
  shows: 1 000
- value: 10 * 500
  shows: 5 000
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: dix-chiffres
      kind: numeric
      steps:
      - label: Modèles en un contre un
        value: 45.0
        written: '45'
        digits: 0
        percent: false
        wrong:
        - value: 90.0
          written: '90'
          message: Vous avez compté chaque duel deux fois.
        - value: 10.0
          written: '10'
          message: Il y a un modèle par paire de classes, et non par classe.
      - label: Images par duel
        value: 1000.0
        written: 1 000
        digits: 0
        percent: false
        wrong:
        - value: 5000.0
          written: 5 000
          message: Un duel ne voit que les images de ses deux chiffres.
        - value: 500.0
          written: '500'
          message: Il faut les images des deux chiffres.
      - label: Modèles en un contre tous
        value: 10.0
        written: '10'
        digits: 0
        percent: false
        wrong:
        - value: 9.0
          written: '9'
          message: Chaque classe a besoin de son score, même la dernière.
      - label: Modèles avec le softmax
        value: 1.0
        written: '1'
        digits: 0
        percent: false
        wrong:
        - value: 10.0
          written: '10'
          message: Il y a dix scores, mais ils sont ajustés ensemble, sur une seule vraisemblance.
      markdown: |-
        - Modèles en un contre un : …
        - Images par duel : …
        - Modèles en un contre tous : …
        - Modèles avec le softmax : …

        <details><summary>Réponse</summary>

        - Modèles en un contre un : 45
        - Images par duel : 1 000
        - Modèles en un contre tous : 10
        - Modèles avec le softmax : 1

        </details>
- cell: tables.matrix(M, ESPECES, caption="Softmax, en validation croisée")
  shows:
    html:
      text: |-
        Softmax, en validation croisée
        | Prédiction
        Réalité | Adélie | À jugulaire | Papou
        Adélie | <b>149</b> | <b>2</b> | <b>0</b>
        À jugulaire | <b>5</b> | <b>58</b> | <b>5</b>
        Papou | <b>0</b> | <b>3</b> | <b>120</b>
      markup: |-
        <table class="lesson-table matrix"> <caption>
        <thead> <tr> <td> <th scope="colgroup" colspan="3">
        <tr> <th scope="col"> <th scope="col"> <th scope="col"> <th scope="col">
        <tbody> <tr> <th scope="row"> <td style="background:#0072b269"> <td style="background:#0072b211"> <td style="background:#0072b210">
        <tr> <th scope="row"> <td style="background:#0072b217"> <td style="background:#0072b25d"> <td style="background:#0072b217">
        <tr> <th scope="row"> <td style="background:#0072b210"> <td style="background:#0072b212"> <td style="background:#0072b268">
- value: justes.sum()
  shows: '327'
- value: exactitude:.1%
  shows: 95,6 %
- value: justes[1]
  shows: '58'
- value: M[1].sum()
  shows: '68'
- value: rappels[1]:.1%
  shows: 85,3 %
- value: justes[1]
  shows: '58'
- value: M[:, 1].sum()
  shows: '63'
- value: precisions[1]:.1%
  shows: 92,1 %
- cell: print(
  shows:
    printed: |-
      precision recall f1-score support

      Adélie 0.968 0.987 0.977 151
      À jugulaire 0.921 0.853 0.885 68
      Papou 0.960 0.976 0.968 123

      accuracy 0.956 342
      macro avg 0.949 0.938 0.943 342
      weighted avg 0.955 0.956 0.955 342
- value: rappels.mean():.1%
  shows: 93,8 %
- value: exactitude:.1%
  shows: 95,6 %
- value: tri[0, 0]
  shows: '88'
- value: tri[0, 1]
  shows: '2'
- value: tri[0, 2]
  shows: '0'
- value: tri[1, 0]
  shows: '3'
- value: tri[1, 1]
  shows: '3'
- value: tri[1, 2]
  shows: '0'
- value: tri[2, 0]
  shows: '2'
- value: tri[2, 1]
  shows: '1'
- value: tri[2, 2]
  shows: '1'
- value: np.trace(tri)
  shows: '92'
- value: tri.sum()
  shows: '100'
- value: micro_tri:.1%
  shows: 92,0 %
- value: rappels_tri[0]:.1%
  shows: 97,8 %
- value: rappels_tri[1]:.1%
  shows: 50,0 %
- value: rappels_tri[2]:.1%
  shows: 25,0 %
- value: rappels_tri.mean():.1%
  shows: 57,6 %
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: macro-micro
      kind: numeric
      steps:
      - label: Rappel micro
        value: 0.92
        written: 92,0 %
        digits: 1
        percent: true
        wrong:
        - value: 0.57592593
          written: 57,6 %
          message: C'est la moyenne macro. La moyenne micro additionne les effectifs avant de diviser.
        - value: 0.97777778
          written: 97,8 %
          message: C'est le rappel des seuls cas bénins.
      - label: Rappel macro
        value: 0.57592593
        written: 57,6 %
        digits: 1
        percent: true
        wrong:
        - value: 0.92
          written: 92,0 %
          message: Vous avez pondéré les classes par leur effectif. Ici, chacune compte pour un tiers.
        - value: 0.81541219
          written: 81,5 %
          message: C'est la précision macro. Divisez par les totaux des lignes.
      markdown: |-
        - Rappel micro : …
        - Rappel macro : …

        <details><summary>Réponse</summary>

        - Rappel micro : 92,0 %
        - Rappel macro : 57,6 %

        </details>
