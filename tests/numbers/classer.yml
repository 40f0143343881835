# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: print("Premier client :", X[0].round(3), "défaut :", defaut[0])
  shows:
    printed: |-
      Clientèle : 10000 dont 333 défauts
      Échantillon : 833 dont 333 défauts
      Premier client : [17.854 1.487] défaut : 1
- value: len(defaut_tous)
  shows: 10 000
- value: defaut_tous.sum()
  shows: '333'
- value: defaut_tous.mean():.2%
  shows: 3,33 %
- value: len(defaut)
  shows: '833'
- value: (defaut == 0).sum()
  shows: '500'
- value: defaut.mean():.0%
  shows: 40 %
- value: 1000 * revenu[0]:.0f
  shows: 17 854
- value: 1000 * solde[0]:.0f
  shows: 1 487
- cell: vue
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: limite
        kind: slider
        label: Limite de solde
        texts:
        - 0,00
        - 0,05
        - 0,10
        - 0,15
        - 0,20
        - 0,25
        - 0,30
        - 0,35
        - 0,40
        - 0,45
        - 0,50
        - 0,55
        - 0,60
        - 0,65
        - 0,70
        - 0,75
        - 0,80
        - 0,85
        - 0,90
        - 0,95
        - 1,00
        - 1,05
        - 1,10
        - 1,15
        - 1,20
        - 1,25
        - 1,30
        - 1,35
        - 1,40
        - 1,45
        - 1,50
        - 1,55
        - 1,60
        - 1,65
        - 1,70
        - 1,75
        - 1,80
        - 1,85
        - 1,90
        - 1,95
        - 2,00
        - 2,05
        - 2,10
        - 2,15
        - 2,20
        - 2,25
        - 2,30
        - 2,35
        - 2,40
        - 2,45
        - 2,50
        - 2,55
        - 2,60
        - 2,65
        - 2,70
        start: 12
        values: |-
          ~ 0 0.05 0.1 0.15 0.2 0.25 0.3 0.35
          ~ 0.4 0.45 0.5 0.55 0.6 0.65 0.7 0.75
          ~ 0.8 0.85 0.9 0.95 1 1.05 1.1 1.15
          ~ 1.2 1.25 1.3 1.35 1.4 1.45 1.5 1.55
          ~ 1.6 1.65 1.7 1.75 1.8 1.85 1.9 1.95
          ~ 2 2.05 2.1 2.15 2.2 2.25 2.3 2.35
          ~ 2.4 2.45 2.5 2.55 2.6 2.65 2.7
      views:
      - - chart:
            caption: L'échantillon (un client sur trois est dessiné)
            alt: Nuage de points. Le solde moyen est de 0,8 millier de dollars chez les bons payeurs et de 1,7 chez les clients en défaut. Les deux classes se chevauchent, et se rencontrent à tous les niveaux de revenu.
            ratio: 1.45
            x:
              label: Solde (milliers de dollars)
              min: 0.0
              max: 2.75
              ticks:
              - [0.0, '0']
              - [0.5, '0,5']
              - [1.0, '1']
              - [1.5, '1,5']
              - [2.0, '2']
              - [2.5, '2,5']
              percent: false
              log: false
              categorical: false
            y:
              label: Revenu (milliers de dollars)
              min: 0.0
              max: 75.0
              ticks: [[0.0, '0'], [20.0, '20'], [40.0, '40'], [60.0, '60']]
              percent: false
              log: false
              categorical: false
            marks:
            - type: points
              label: Bon payeur
              colour: ['#0072b2', '#56b4e9']
              x: |-
                ~ 0.92840967 0.36136761 0 0.0047121417 0.62887554 0.63760187 0.3476141 0.62885533
                ~ 0.59314363 0.60357519 1.0046506 1.1116915 1.0502685 0.66741216 0.89658128 1.2701767
                ~ 0.85635737 0.80774883 1.5208516 0.84541199 0.2046946 0.37730036 1.1479781 1.1249665
                ~ 0.44139608 1.0316384 0.62491009 0.74586662 1.1518995 1.0513211 1.1948845 0
                ~ 0.70764693 0.8643438 0.56051462 1.1341663 0.051072302 0.50724629 0.60168965 0.015153793
                ~ 0.38138748 1.0317863 0.031445081 1.2650449 0.85009612 0.85359433 0.26928922 0.94116818
                ~ 0.73653673 0.59178716 1.3109524 0.56400544 0.91239042 1.0592444 1.1070024 0.41388827
                ~ 1.1119977 0.98714289 0.61861052 1.1598419 0.62067515 0.85110357 1.5349684 0.47472732
                ~ 0.88871867 0.74745539 0 0.37192178 0.88521253 1.5057827 0.74686384 0.86446077
                ~ 0.31600435 0.22368692 1.3491064 0.83025009 1.0069422 0.24007743 0.67755283 0.76072082
                ~ 1.0282352 0 0.50985225 0.83992409 1.7962676 0 0.7997327 0.50569787
                ~ 0.74088519 0.66005892 0.88551001 0.86091773 0.91178678 0 1.2537734 0.73624406
                ~ 1.0302101 1.1377912 0.69175171 0.86631098 0.43983748 1.2076979 0.89574668 1.0366768
                ~ 0.71454961 1.0923459 0.33952927 0.68818124 1.0919321 0.35421639 0.91868178 0.55956641
                ~ 0.99638688 1.1299759 1.4556842 0 1.2378613 1.3642327 0.60498 0.77645488
                ~ 0.84765491 1.1770884 1.038541 0.75980333 1.3713309 1.5329162 0.74368537 0.76840374
                ~ 0.88830632 0.77961472 0.2051732 0.61050087 0.14761012 0.61210792 0.32226686 1.2554259
                ~ 0.96545976 0.60141729 1.1203209 0.1426144 0.87434838 0.59711238 1.2814488 0.91507521
                ~ 1.5339119 0.41971078 0 0.42584465 1.1975798 0.8216071 1.3574119 0.58875671
                ~ 0.99123283 0.062571575 0.3421916 0.8852099 1.2863555 1.9419029 0.22022912 1.166594
                ~ 1.0730258 0.41375219 0.086918658 0.35503007 0.4617521 0.75184386 0.68991945
              y: |-
                ~ 41.482444 36.53371 20.565778 28.521367 48.380511 52.347762 40.138078 40.490426
                ~ 37.670935 15.477354 13.869752 43.659071 59.401196 31.150027 54.840058 44.185358
                ~ 20.758215 18.760345 20.044081 58.636157 42.076576 42.257493 40.51569 50.701728
                ~ 56.060204 21.432147 41.047556 54.677683 15.097512 23.859432 18.943404 36.337352
                ~ 35.268017 34.598434 25.254042 12.453364 38.764395 46.106233 31.522785 13.430416
                ~ 28.265086 39.260006 53.28735 47.297723 18.618988 25.373462 33.846509 58.991862
                ~ 46.416183 46.381237 28.978464 16.502337 26.857172 59.865028 30.61862 53.142024
                ~ 20.54962 27.96132 45.154748 43.385019 44.21377 53.433574 17.084581 32.064335
                ~ 15.037608 43.898751 26.200038 41.099772 11.774417 26.557141 13.904428 44.429067
                ~ 26.518463 23.513295 28.340437 35.377857 19.065693 41.508956 20.745015 40.854469
                ~ 31.297962 18.49578 49.345426 47.347677 21.126177 45.788492 45.702402 31.971313
                ~ 34.196067 39.163327 42.68348 11.575702 20.928392 38.130646 28.153014 13.756546
                ~ 40.711453 21.10343 45.420969 59.64744 24.452647 34.85754 35.531837 44.923803
                ~ 13.431842 44.717013 58.747388 18.755953 11.703381 25.427054 48.160524 15.720382
                ~ 20.070814 32.795046 14.822833 49.525745 33.816182 18.423048 38.88531 58.481544
                ~ 43.515302 29.949498 21.83972 14.217699 35.82063 22.080922 10.774972 15.417842
                ~ 22.901634 22.975493 47.284254 28.664043 37.588563 31.367713 19.231939 17.917795
                ~ 25.045726 41.490616 29.045407 34.695116 10.845019 12.660815 48.837379 23.682913
                ~ 16.453883 18.073002 60.480578 15.324758 18.449021 50.689193 22.57279 24.015961
                ~ 8.9267995 47.946767 32.154754 18.693727 20.029891 23.467127 37.451018 26.977623
                ~ 39.553831 44.80336 34.638904 52.926778 37.617044 52.663293 37.695791
              shape: circle
              size: 2.6
              opacity: 0.75
            - type: points
              label: Défaut
              colour: ['#d55e00', '#f5a031']
              x: |-
                ~ 1.4869981 1.8895992 1.9644769 1.9916491 1.7005999 1.9814518 1.7635791 0.78017257
                ~ 1.8719384 1.5058315 1.7530844 1.4887796 2.024105 1.3794307 1.2784073 1.9073773
                ~ 1.8656358 2.0748076 1.9721668 1.4565461 1.8589045 1.7903605 1.8911096 1.8076845
                ~ 1.8936643 1.9446775 1.322724 1.7375378 1.9569239 1.3744747 2.1105569 1.7890934
                ~ 1.5430996 2.085587 1.1655399 2.1691962 1.7513471 1.966063 2.1244892 1.922829
                ~ 1.9036672 1.4750574 1.3603858 1.6725061 2.3218822 1.6328941 1.6734863 1.8199409
                ~ 1.8234041 1.6720315 1.6657083 1.3372352 1.8076662 1.5498947 1.6814815 1.9029696
                ~ 2.1099994 1.9282803 1.8780011 1.9543333 1.4121924 1.9360619 1.6472822 1.102435
                ~ 1.8236366 1.2587648 2.1257922 2.4133194 2.182349 1.8031703 1.9202423 1.9853217
                ~ 1.650578 1.8192491 1.893023 1.4341277 1.5624546 1.5706588 1.4569639 1.2334459
                ~ 1.893943 1.3215354 1.37768 1.7577385 1.6215758 1.0990577 2.0405902 1.5980208
                ~ 1.721973 1.9403716 1.8041905 2.0346747 2.155289 1.8157925 1.9943951 2.6543226
                ~ 2.0628706 2.0490298 1.3592139 1.288407 1.8569147 1.8006417 1.5380156 0.96173266
                ~ 1.5061918 1.7264796 0.65239713 1.5305515 1.975653 2.2884081 1.7502532
              y: |-
                ~ 17.854397 48.956172 39.054589 42.133373 30.488983 28.127895 46.227075 51.656874
                ~ 18.077487 29.525749 48.965347 49.803293 51.508869 38.881969 36.675607 42.346828
                ~ 49.604882 38.988859 34.362635 51.508574 35.525214 14.306824 34.448694 42.308954
                ~ 21.526351 13.026047 23.229909 20.974035 15.57439 35.805709 19.345105 48.331127
                ~ 18.304651 35.657226 50.341574 18.195267 38.381586 17.735779 12.651074 56.202576
                ~ 41.173504 20.210273 28.992002 66.466461 21.331315 44.326585 49.310333 19.393483
                ~ 14.664138 50.327368 21.024272 32.761053 18.166323 47.916295 10.155324 12.464303
                ~ 17.774525 35.492128 17.473184 35.067535 37.283008 13.377829 16.154462 17.39178
                ~ 44.260156 26.331372 19.539149 38.540573 22.03786 36.19263 57.242983 22.248403
                ~ 31.51426 49.621056 16.85333 47.31153 43.067334 16.239153 49.054194 12.586478
                ~ 12.399125 23.73516 41.435269 51.991463 36.577846 42.590894 50.930911 39.163361
                ~ 15.179749 41.162934 23.096084 17.133966 34.787253 31.632584 44.794338 21.930389
                ~ 30.839181 52.568909 25.548487 44.253309 33.445617 48.70896 21.356937 27.600416
                ~ 47.061395 13.654605 46.155044 13.003929 38.22184 52.043569 51.57894
              shape: triangle
              size: 2.6
              opacity: 0.75
            - type: rule
              colour: ['#1d2330', '#f1f3f7']
              x:
                '@ Limite de solde 0,00': ~ 0
                '@ Limite de solde 0,05': ~ 0.05
                '@ Limite de solde 0,10': ~ 0.1
                '@ Limite de solde 0,15': ~ 0.15
                '@ Limite de solde 0,20': ~ 0.2
                '@ Limite de solde 0,25': ~ 0.25
                '@ Limite de solde 0,30': ~ 0.3
                '@ Limite de solde 0,35': ~ 0.35
                '@ Limite de solde 0,40': ~ 0.4
                '@ Limite de solde 0,45': ~ 0.45
                '@ Limite de solde 0,50': ~ 0.5
                '@ Limite de solde 0,55': ~ 0.55
                '@ Limite de solde 0,60': ~ 0.6
                '@ Limite de solde 0,65': ~ 0.65
                '@ Limite de solde 0,70': ~ 0.7
                '@ Limite de solde 0,75': ~ 0.75
                '@ Limite de solde 0,80': ~ 0.8
                '@ Limite de solde 0,85': ~ 0.85
                '@ Limite de solde 0,90': ~ 0.9
                '@ Limite de solde 0,95': ~ 0.95
                '@ Limite de solde 1,00': ~ 1
                '@ Limite de solde 1,05': ~ 1.05
                '@ Limite de solde 1,10': ~ 1.1
                '@ Limite de solde 1,15': ~ 1.15
                '@ Limite de solde 1,20': ~ 1.2
                '@ Limite de solde 1,25': ~ 1.25
                '@ Limite de solde 1,30': ~ 1.3
                '@ Limite de solde 1,35': ~ 1.35
                '@ Limite de solde 1,40': ~ 1.4
                '@ Limite de solde 1,45': ~ 1.45
                '@ Limite de solde 1,50': ~ 1.5
                '@ Limite de solde 1,55': ~ 1.55
                '@ Limite de solde 1,60': ~ 1.6
                '@ Limite de solde 1,65': ~ 1.65
                '@ Limite de solde 1,70': ~ 1.7
                '@ Limite de solde 1,75': ~ 1.75
                '@ Limite de solde 1,80': ~ 1.8
                '@ Limite de solde 1,85': ~ 1.85
                '@ Limite de solde 1,90': ~ 1.9
                '@ Limite de solde 1,95': ~ 1.95
                '@ Limite de solde 2,00': ~ 2
                '@ Limite de solde 2,05': ~ 2.05
                '@ Limite de solde 2,10': ~ 2.1
                '@ Limite de solde 2,15': ~ 2.15
                '@ Limite de solde 2,20': ~ 2.2
                '@ Limite de solde 2,25': ~ 2.25
                '@ Limite de solde 2,30': ~ 2.3
                '@ Limite de solde 2,35': ~ 2.35
                '@ Limite de solde 2,40': ~ 2.4
                '@ Limite de solde 2,45': ~ 2.45
                '@ Limite de solde 2,50': ~ 2.5
                '@ Limite de solde 2,55': ~ 2.55
                '@ Limite de solde 2,60': ~ 2.6
                '@ Limite de solde 2,65': ~ 2.65
                '@ Limite de solde 2,70': ~ 2.7
              dashed: false
              drag: limite
      - - html:
            '@ Limite de solde 0,00': '<p>Bons payeurs signalés à tort : 500. Défauts manqués : 0. Clients bien classés : <b>333</b> sur 833.</p>'
            '@ Limite de solde 0,05': '<p>Bons payeurs signalés à tort : 454. Défauts manqués : 0. Clients bien classés : <b>379</b> sur 833.</p>'
            '@ Limite de solde 0,10': '<p>Bons payeurs signalés à tort : 448. Défauts manqués : 0. Clients bien classés : <b>385</b> sur 833.</p>'
            '@ Limite de solde 0,15': '<p>Bons payeurs signalés à tort : 443. Défauts manqués : 0. Clients bien classés : <b>390</b> sur 833.</p>'
            '@ Limite de solde 0,20': '<p>Bons payeurs signalés à tort : 438. Défauts manqués : 0. Clients bien classés : <b>395</b> sur 833.</p>'
            '@ Limite de solde 0,25': '<p>Bons payeurs signalés à tort : 431. Défauts manqués : 0. Clients bien classés : <b>402</b> sur 833.</p>'
            '@ Limite de solde 0,30': '<p>Bons payeurs signalés à tort : 421. Défauts manqués : 0. Clients bien classés : <b>412</b> sur 833.</p>'
            '@ Limite de solde 0,35': '<p>Bons payeurs signalés à tort : 404. Défauts manqués : 0. Clients bien classés : <b>429</b> sur 833.</p>'
            '@ Limite de solde 0,40': '<p>Bons payeurs signalés à tort : 389. Défauts manqués : 0. Clients bien classés : <b>444</b> sur 833.</p>'
            '@ Limite de solde 0,45': '<p>Bons payeurs signalés à tort : 373. Défauts manqués : 0. Clients bien classés : <b>460</b> sur 833.</p>'
            '@ Limite de solde 0,50': '<p>Bons payeurs signalés à tort : 351. Défauts manqués : 0. Clients bien classés : <b>482</b> sur 833.</p>'
            '@ Limite de solde 0,55': '<p>Bons payeurs signalés à tort : 337. Défauts manqués : 0. Clients bien classés : <b>496</b> sur 833.</p>'
            '@ Limite de solde 0,60': '<p>Bons payeurs signalés à tort : 315. Défauts manqués : 0. Clients bien classés : <b>518</b> sur 833.</p>'
            '@ Limite de solde 0,65': '<p>Bons payeurs signalés à tort : 290. Défauts manqués : 0. Clients bien classés : <b>543</b> sur 833.</p>'
            '@ Limite de solde 0,70': '<p>Bons payeurs signalés à tort : 277. Défauts manqués : 2. Clients bien classés : <b>554</b> sur 833.</p>'
            '@ Limite de solde 0,75': '<p>Bons payeurs signalés à tort : 258. Défauts manqués : 2. Clients bien classés : <b>573</b> sur 833.</p>'
            '@ Limite de solde 0,80': '<p>Bons payeurs signalés à tort : 234. Défauts manqués : 3. Clients bien classés : <b>596</b> sur 833.</p>'
            '@ Limite de solde 0,85': '<p>Bons payeurs signalés à tort : 217. Défauts manqués : 3. Clients bien classés : <b>613</b> sur 833.</p>'
            '@ Limite de solde 0,90': '<p>Bons payeurs signalés à tort : 184. Défauts manqués : 3. Clients bien classés : <b>646</b> sur 833.</p>'
            '@ Limite de solde 0,95': '<p>Bons payeurs signalés à tort : 166. Défauts manqués : 3. Clients bien classés : <b>664</b> sur 833.</p>'
            '@ Limite de solde 1,00': '<p>Bons payeurs signalés à tort : 149. Défauts manqués : 6. Clients bien classés : <b>678</b> sur 833.</p>'
            '@ Limite de solde 1,05': '<p>Bons payeurs signalés à tort : 133. Défauts manqués : 9. Clients bien classés : <b>691</b> sur 833.</p>'
            '@ Limite de solde 1,10': '<p>Bons payeurs signalés à tort : 111. Défauts manqués : 11. Clients bien classés : <b>711</b> sur 833.</p>'
            '@ Limite de solde 1,15': '<p>Bons payeurs signalés à tort : 93. Défauts manqués : 18. Clients bien classés : <b>722</b> sur 833.</p>'
            '@ Limite de solde 1,20': '<p>Bons payeurs signalés à tort : 81. Défauts manqués : 22. Clients bien classés : <b>730</b> sur 833.</p>'
            '@ Limite de solde 1,25': '<p>Bons payeurs signalés à tort : 62. Défauts manqués : 26. Clients bien classés : <b>745</b> sur 833.</p>'
            '@ Limite de solde 1,30': '<p>Bons payeurs signalés à tort : 51. Défauts manqués : 32. Clients bien classés : <b>750</b> sur 833.</p>'
            '@ Limite de solde 1,35': '<p>Bons payeurs signalés à tort : 44. Défauts manqués : 43. Clients bien classés : <b>746</b> sur 833.</p>'
            '@ Limite de solde 1,40': '<p>Bons payeurs signalés à tort : 34. Défauts manqués : 52. Clients bien classés : <b>747</b> sur 833.</p>'
            '@ Limite de solde 1,45': '<p>Bons payeurs signalés à tort : 29. Défauts manqués : 61. Clients bien classés : <b>743</b> sur 833.</p>'
            '@ Limite de solde 1,50': '<p>Bons payeurs signalés à tort : 24. Défauts manqués : 75. Clients bien classés : <b>734</b> sur 833.</p>'
            '@ Limite de solde 1,55': '<p>Bons payeurs signalés à tort : 17. Défauts manqués : 93. Clients bien classés : <b>723</b> sur 833.</p>'
            '@ Limite de solde 1,60': '<p>Bons payeurs signalés à tort : 12. Défauts manqués : 112. Clients bien classés : <b>709</b> sur 833.</p>'
            '@ Limite de solde 1,65': '<p>Bons payeurs signalés à tort : 12. Défauts manqués : 123. Clients bien classés : <b>698</b> sur 833.</p>'
            '@ Limite de solde 1,70': '<p>Bons payeurs signalés à tort : 9. Défauts manqués : 135. Clients bien classés : <b>689</b> sur 833.</p>'
            '@ Limite de solde 1,75': '<p>Bons payeurs signalés à tort : 7. Défauts manqués : 156. Clients bien classés : <b>670</b> sur 833.</p>'
            '@ Limite de solde 1,80': '<p>Bons payeurs signalés à tort : 4. Défauts manqués : 171. Clients bien classés : <b>658</b> sur 833.</p>'
            '@ Limite de solde 1,85': '<p>Bons payeurs signalés à tort : 4. Défauts manqués : 198. Clients bien classés : <b>631</b> sur 833.</p>'
            '@ Limite de solde 1,90': '<p>Bons payeurs signalés à tort : 4. Défauts manqués : 221. Clients bien classés : <b>608</b> sur 833.</p>'
            '@ Limite de solde 1,95': '<p>Bons payeurs signalés à tort : 2. Défauts manqués : 235. Clients bien classés : <b>596</b> sur 833.</p>'
            '@ Limite de solde 2,00': '<p>Bons payeurs signalés à tort : 1. Défauts manqués : 252. Clients bien classés : <b>580</b> sur 833.</p>'
            '@ Limite de solde 2,05': '<p>Bons payeurs signalés à tort : 1. Défauts manqués : 272. Clients bien classés : <b>560</b> sur 833.</p>'
            '@ Limite de solde 2,10': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 285. Clients bien classés : <b>548</b> sur 833.</p>'
            '@ Limite de solde 2,15': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 299. Clients bien classés : <b>534</b> sur 833.</p>'
            '@ Limite de solde 2,20': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 307. Clients bien classés : <b>526</b> sur 833.</p>'
            '@ Limite de solde 2,25': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 315. Clients bien classés : <b>518</b> sur 833.</p>'
            '@ Limite de solde 2,30': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 320. Clients bien classés : <b>513</b> sur 833.</p>'
            '@ Limite de solde 2,35': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 324. Clients bien classés : <b>509</b> sur 833.</p>'
            '@ Limite de solde 2,40': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 326. Clients bien classés : <b>507</b> sur 833.</p>'
            '@ Limite de solde 2,45': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 328. Clients bien classés : <b>505</b> sur 833.</p>'
            '@ Limite de solde 2,50': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 330. Clients bien classés : <b>503</b> sur 833.</p>'
            '@ Limite de solde 2,55': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 331. Clients bien classés : <b>502</b> sur 833.</p>'
            '@ Limite de solde 2,60': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 332. Clients bien classés : <b>501</b> sur 833.</p>'
            '@ Limite de solde 2,65': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 332. Clients bien classés : <b>501</b> sur 833.</p>'
            '@ Limite de solde 2,70': '<p>Bons payeurs signalés à tort : 0. Défauts manqués : 333. Clients bien classés : <b>500</b> sur 833.</p>'
- value: 1000 * meilleure_limite:.0f
  shows: 1 300
- value: par_le_solde
  shows: '750'
- value: len(defaut)
  shows: '833'
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: reconnaitre
      kind: choice
      options:
      - text: Prévoir combien de vélos seront loués demain dans une ville.
        reason: 'Ce nombre est entier, mais c''est une quantité, dont la moyenne a un sens : c''est une régression.'
        correct: false
      - text: Prévoir si la concentration d'ozone dépassera demain la norme.
        reason: 'La réponse est oui ou non : la cible est binaire.'
        correct: true
      - text: Retrouver le numéro du département d'où vient un miel, d'après ses pollens.
        reason: 'Ce numéro n''est qu''un nom : la cible est polytomique.'
        correct: true
      - text: Prévoir la concentration d'ozone que l'on mesurera demain à midi.
        reason: 'La cible est une quantité : c''est une régression.'
        correct: false
      - text: Répartir des abonnés en quatre groupes à découvrir, d'après leurs achats.
        reason: 'Aucun exemple ne porte la bonne réponse : c''est un partitionnement.'
        correct: false
      markdown: |-
        1. Prévoir combien de vélos seront loués demain dans une ville.
        2. Prévoir si la concentration d'ozone dépassera demain la norme.
        3. Retrouver le numéro du département d'où vient un miel, d'après ses pollens.
        4. Prévoir la concentration d'ozone que l'on mesurera demain à midi.
        5. Répartir des abonnés en quatre groupes à découvrir, d'après leurs achats.

        <details><summary>Réponse</summary>

        1. **Faux.** Ce nombre est entier, mais c'est une quantité, dont la moyenne a un sens : c'est une régression.
        2. **Vrai.** La réponse est oui ou non : la cible est binaire.
        3. **Vrai.** Ce numéro n'est qu'un nom : la cible est polytomique.
        4. **Faux.** La cible est une quantité : c'est une régression.
        5. **Faux.** Aucun exemple ne porte la bonne réponse : c'est un partitionnement.

        </details>
- value: np.average([1, 2, 3], weights=[6, 1, 3]):.1f
  shows: 1,7
- value: np.average([2, 1, 3], weights=[6, 1, 3]):.1f
  shows: 2,2
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: numeroter
      kind: numeric
      steps:
      - label: Moyenne, premier codage
        value: 1.7
        written: 1,7
        digits: 1
        percent: false
        wrong:
        - value: 2.0
          written: 2,0
          message: C'est la moyenne des trois numéros, ou un arrondi. Tenez compte des effectifs, et gardez une décimale.
        - value: 1.0
          written: 1,0
          message: C'est le numéro le plus fréquent. Les moindres carrés visent la moyenne.
      - label: Moyenne, second codage
        value: 2.2
        written: 2,2
        digits: 1
        percent: false
        wrong:
        - value: 1.7
          written: 1,7
          message: Les six chats portent maintenant le numéro 2, et le lapin le numéro 1.
        - value: 2.0
          written: 2,0
          message: Tenez compte des effectifs, et gardez une décimale.
      markdown: |-
        - Moyenne, premier codage : …
        - Moyenne, second codage : …

        <details><summary>Réponse</summary>

        - Moyenne, premier codage : 1,7
        - Moyenne, second codage : 2,2

        </details>
- cell: print("Valeurs au-dessus de 1 :", np.sum(droite > 1))
  shows:
    printed: |-
      Coefficients : [-0.361 0.002 0.603]
      Valeurs sous 0 : 143
      Valeurs au-dessus de 1 : 31
- cell: classification.predictions(
  shows:
    tags: hide-code
    chart:
      caption: Régression linéaire (un client sur trois)
      alt: 'La valeur prédite monte avec le solde, de −0,32 à 1,28. Points situés sous 0 ou au-dessus de 1 : 45 sur 278.'
      ratio: 1.45
      x:
        label: Solde (milliers de dollars)
        min: 0.0
        max: 2.75
        ticks:
        - [0.0, '0']
        - [0.5, '0,5']
        - [1.0, '1']
        - [1.5, '1,5']
        - [2.0, '2']
        - [2.5, '2,5']
        percent: false
        log: false
        categorical: false
      y:
        label: Valeur prédite
        min: -0.45
        max: 1.4
        ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
        percent: false
        log: false
        categorical: false
      marks:
      - type: area
        colour: ['#858b94', '#8b919c']
        x: ~ 0 2.75 2.75 0
        y: ~ 0 0 -0.45 -0.45
        opacity: 0.22
      - type: area
        colour: ['#858b94', '#8b919c']
        x: ~ 0 2.75 2.75 0
        y: ~ 1.4 1.4 1 1
        opacity: 0.22
      - type: points
        colour: ['#0072b2', '#56b4e9']
        x: ~ 0.02 1.3
        y: ~ 1.14 -0.3
        shape: none
        size: 3.5
        opacity: 1
        texts: [Impossible, Impossible]
      - type: points
        label: Bon payeur
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0.92840967 0.36136761 0 0.0047121417 0.62887554 0.63760187 0.3476141 0.62885533
          ~ 0.59314363 0.60357519 1.0046506 1.1116915 1.0502685 0.66741216 0.89658128 1.2701767
          ~ 0.85635737 0.80774883 1.5208516 0.84541199 0.2046946 0.37730036 1.1479781 1.1249665
          ~ 0.44139608 1.0316384 0.62491009 0.74586662 1.1518995 1.0513211 1.1948845 0
          ~ 0.70764693 0.8643438 0.56051462 1.1341663 0.051072302 0.50724629 0.60168965 0.015153793
          ~ 0.38138748 1.0317863 0.031445081 1.2650449 0.85009612 0.85359433 0.26928922 0.94116818
          ~ 0.73653673 0.59178716 1.3109524 0.56400544 0.91239042 1.0592444 1.1070024 0.41388827
          ~ 1.1119977 0.98714289 0.61861052 1.1598419 0.62067515 0.85110357 1.5349684 0.47472732
          ~ 0.88871867 0.74745539 0 0.37192178 0.88521253 1.5057827 0.74686384 0.86446077
          ~ 0.31600435 0.22368692 1.3491064 0.83025009 1.0069422 0.24007743 0.67755283 0.76072082
          ~ 1.0282352 0 0.50985225 0.83992409 1.7962676 0 0.7997327 0.50569787
          ~ 0.74088519 0.66005892 0.88551001 0.86091773 0.91178678 0 1.2537734 0.73624406
          ~ 1.0302101 1.1377912 0.69175171 0.86631098 0.43983748 1.2076979 0.89574668 1.0366768
          ~ 0.71454961 1.0923459 0.33952927 0.68818124 1.0919321 0.35421639 0.91868178 0.55956641
          ~ 0.99638688 1.1299759 1.4556842 0 1.2378613 1.3642327 0.60498 0.77645488
          ~ 0.84765491 1.1770884 1.038541 0.75980333 1.3713309 1.5329162 0.74368537 0.76840374
          ~ 0.88830632 0.77961472 0.2051732 0.61050087 0.14761012 0.61210792 0.32226686 1.2554259
          ~ 0.96545976 0.60141729 1.1203209 0.1426144 0.87434838 0.59711238 1.2814488 0.91507521
          ~ 1.5339119 0.41971078 0 0.42584465 1.1975798 0.8216071 1.3574119 0.58875671
          ~ 0.99123283 0.062571575 0.3421916 0.8852099 1.2863555 1.9419029 0.22022912 1.166594
          ~ 1.0730258 0.41375219 0.086918658 0.35503007 0.4617521 0.75184386 0.68991945
        y: |-
          ~ 0.2820416 -0.069767949 -0.31952341 -0.30081785 0.1151698 0.12834299 -0.070874316 0.099424226
          ~ 0.072266852 0.034301784 0.27295523 0.39690578 0.391257 0.1040496 0.28948427 0.49352599
          ~ 0.19726656 0.16397043 0.59655023 0.26619752 -0.15319307 -0.048746447 0.41251941 0.41895452
          ~ 0.017428564 0.30430953 0.098156095 0.19827554 0.36419849 0.32101892 0.39778859 -0.28807377
          ~ 0.1365238 0.22968098 0.027830527 0.34823225 -0.25243612 0.037289064 0.065160482 -0.32461369
          ~ -0.074183662 0.33994873 -0.23531205 0.49663769 0.18922509 0.20480351 -0.13065214 0.32465035
          ~ 0.17617535 0.08881783 0.48779119 0.012484064 0.24321774 0.39759459 0.36807454 -0.0049784361
          ~ 0.35100854 0.29049721 0.10254732 0.42539528 0.10191597 0.25925537 0.59916156 -0.010321285
          ~ 0.205374 0.17773966 -0.30828829 -0.054298448 0.19675266 0.60045075 0.11757212 0.2493545
          ~ -0.11709432 -0.1787567 0.50952684 0.21067579 0.28469824 -0.13298815 0.089416355 0.17966855
          ~ 0.32193049 -0.32365113 0.045319707 0.24037814 0.76479117 -0.26922752 0.21286087 0.0081692891
          ~ 0.15442981 0.11559449 0.25856692 0.181706 0.23103132 -0.28449781 0.45166475 0.11087322
          ~ 0.34189253 0.367667 0.14718427 0.28081674 -0.046539033 0.4372493 0.25047902 0.35419189
          ~ 0.097143412 0.38734944 -0.038641396 0.091859241 0.32126841 -0.096227786 0.28949199 0.0082479373
          ~ 0.28033735 0.38626813 0.54684098 -0.26177518 0.45336211 0.49887238 0.081826053 0.22430624
          ~ 0.237398 0.40900396 0.30928473 0.12599966 0.53784481 0.60788709 0.10941506 0.13357911
          ~ 0.22080676 0.15541012 -0.14251998 0.064773347 -0.19656595 0.071133754 -0.1278477 0.43225152
          ~ 0.27160781 0.084872808 0.37296882 -0.20534823 0.188348 0.024788158 0.50959987 0.23850704
          ~ 0.59726683 -0.071397432 -0.23993046 -0.073178743 0.39842804 0.23599573 0.50303413 0.042392434
          ~ 0.25500737 -0.22719145 -0.090063542 0.21054867 0.45511455 0.85728114 -0.15304903 0.39674943
          ~ 0.36540319 -0.021688383 -0.23904634 -0.040900714 -0.0070731882 0.19786314 0.13067481
        shape: circle
        size: 2.4
        opacity: 0.7
      - type: points
        label: Défaut
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 1.4869981 1.8895992 1.9644769 1.9916491 1.7005999 1.9814518 1.7635791 0.78017257
          ~ 1.8719384 1.5058315 1.7530844 1.4887796 2.024105 1.3794307 1.2784073 1.9073773
          ~ 1.8656358 2.0748076 1.9721668 1.4565461 1.8589045 1.7903605 1.8911096 1.8076845
          ~ 1.8936643 1.9446775 1.322724 1.7375378 1.9569239 1.3744747 2.1105569 1.7890934
          ~ 1.5430996 2.085587 1.1655399 2.1691962 1.7513471 1.966063 2.1244892 1.922829
          ~ 1.9036672 1.4750574 1.3603858 1.6725061 2.3218822 1.6328941 1.6734863 1.8199409
          ~ 1.8234041 1.6720315 1.6657083 1.3372352 1.8076662 1.5498947 1.6814815 1.9029696
          ~ 2.1099994 1.9282803 1.8780011 1.9543333 1.4121924 1.9360619 1.6472822 1.102435
          ~ 1.8236366 1.2587648 2.1257922 2.4133194 2.182349 1.8031703 1.9202423 1.9853217
          ~ 1.650578 1.8192491 1.893023 1.4341277 1.5624546 1.5706588 1.4569639 1.2334459
          ~ 1.893943 1.3215354 1.37768 1.7577385 1.6215758 1.0990577 2.0405902 1.5980208
          ~ 1.721973 1.9403716 1.8041905 2.0346747 2.155289 1.8157925 1.9943951 2.6543226
          ~ 2.0628706 2.0490298 1.3592139 1.288407 1.8569147 1.8006417 1.5380156 0.96173266
          ~ 1.5061918 1.7264796 0.65239713 1.5305515 1.975653 2.2884081 1.7502532
        y: |-
          ~ 0.57176927 0.87656756 0.90197634 0.92450124 0.72577109 0.89042407 0.79513208 0.21293923
          ~ 0.80434334 0.60639979 0.79426381 0.6365519 0.96276841 0.54883375 0.4835143 0.87410874
          ~ 0.86341057 0.96837762 0.89725749 0.62051469 0.83127557 0.74763076 0.84854945 0.8139158
          ~ 0.82432194 0.838134 0.48342675 0.72907214 0.85060051 0.53971086 0.95076433 0.81471351
          ~ 0.60649778 0.96823436 0.44270314 0.98383255 0.7721114 0.86042157 0.94581756 0.9110559
          ~ 0.86953177 0.56926651 0.51762785 0.7805714 1.0821598 0.71253586 0.746952 0.77561168
          ~ 0.76826942 0.74810272 0.68585723 0.51118318 0.76576266 0.66964313 0.67369542 0.81186287
          ~ 0.94729632 0.87304503 0.80679432 0.88790902 0.5654015 0.83364004 0.66503507 0.33894499
          ~ 0.82742616 0.45104221 0.96033859 1.1716153 0.99942642 0.79899721 0.91157068 0.88103361
          ~ 0.69765102 0.83547041 0.81461686 0.59862663 0.66754791 0.61899796 0.61587247 0.40836594
          ~ 0.80628962 0.4837175 0.55286949 0.80310465 0.69025907 0.38715723 0.97155691 0.68121051
          ~ 0.70813195 0.89164442 0.773497 0.90059622 1.0085317 0.79751571 0.93146327 1.2838247
          ~ 0.94492828 0.97991254 0.51005459 0.50465486 0.82592881 0.8224309 0.60951848 0.2744545
          ~ 0.64158443 0.70780829 0.12491621 0.58836093 0.90705529 1.1232164 0.79776819
        shape: triangle
        size: 2.4
        opacity: 0.7
- value: hors_limites
  shows: '174'
- value: droite.min():.0%
  shows: −34 %
- value: droite.max():.0%
  shows: 128 %
- value: b[2]:.2f
  shows: 0,60
- cell: print("Bien classés :", justes_droite, "sur", len(defaut))
  shows:
    printed: 'Bien classés : 752 sur 833'
- value: justes_droite
  shows: '752'
- value: len(defaut)
  shows: '833'
- value: justes_droite / len(defaut):.1%
  shows: 90,3 %
- value: 1 - defaut.mean():.0%
  shows: 60 %
- cell: 'print(f"Part de défauts observée : {defaut[groupe].mean():.3f}")'
  shows:
    printed: |-
      Clients : 148
      Risque moyen annoncé : 0.201
      Part de défauts observée : 0.041
- value: groupe.sum()
  shows: '148'
- value: droite[groupe].mean():.0%
  shows: 20 %
- value: droite[groupe].sum():.0f
  shows: '30'
- value: defaut[groupe].sum()
  shows: '6'
- cell: print("Décision :", "défaut" if p >= seuil else "bon payeur")
  shows:
    printed: |-
      Score : 1.04
      Probabilité : 0.74
      Décision : défaut
- value: z:.2f
  shows: 1,04
- value: p:.2f
  shows: 0,74
- value: p_clientele:.2f
  shows: 0,10
- cell: classification.predictions(
  shows:
    tags: hide-code
    chart:
      caption: Régression logistique (un client sur trois)
      alt: 'La valeur prédite monte avec le solde, de 0,00 à 1,00. Points situés sous 0 ou au-dessus de 1 : 0 sur 278.'
      ratio: 1.45
      x:
        label: Solde (milliers de dollars)
        min: 0.0
        max: 2.75
        ticks:
        - [0.0, '0']
        - [0.5, '0,5']
        - [1.0, '1']
        - [1.5, '1,5']
        - [2.0, '2']
        - [2.5, '2,5']
        percent: false
        log: false
        categorical: false
      y:
        label: Valeur prédite
        min: -0.45
        max: 1.4
        ticks: [[0.0, '0'], [0.5, '0,5'], [1.0, '1']]
        percent: false
        log: false
        categorical: false
      marks:
      - type: area
        colour: ['#858b94', '#8b919c']
        x: ~ 0 2.75 2.75 0
        y: ~ 0 0 -0.45 -0.45
        opacity: 0.22
      - type: area
        colour: ['#858b94', '#8b919c']
        x: ~ 0 2.75 2.75 0
        y: ~ 1.4 1.4 1 1
        opacity: 0.22
      - type: points
        colour: ['#0072b2', '#56b4e9']
        x: ~ 0.02 1.3
        y: ~ 1.14 -0.3
        shape: none
        size: 3.5
        opacity: 1
        texts: [Impossible, Impossible]
      - type: points
        label: Bon payeur
        colour: ['#0072b2', '#56b4e9']
        x: |-
          ~ 0.92840967 0.36136761 0 0.0047121417 0.62887554 0.63760187 0.3476141 0.62885533
          ~ 0.59314363 0.60357519 1.0046506 1.1116915 1.0502685 0.66741216 0.89658128 1.2701767
          ~ 0.85635737 0.80774883 1.5208516 0.84541199 0.2046946 0.37730036 1.1479781 1.1249665
          ~ 0.44139608 1.0316384 0.62491009 0.74586662 1.1518995 1.0513211 1.1948845 0
          ~ 0.70764693 0.8643438 0.56051462 1.1341663 0.051072302 0.50724629 0.60168965 0.015153793
          ~ 0.38138748 1.0317863 0.031445081 1.2650449 0.85009612 0.85359433 0.26928922 0.94116818
          ~ 0.73653673 0.59178716 1.3109524 0.56400544 0.91239042 1.0592444 1.1070024 0.41388827
          ~ 1.1119977 0.98714289 0.61861052 1.1598419 0.62067515 0.85110357 1.5349684 0.47472732
          ~ 0.88871867 0.74745539 0 0.37192178 0.88521253 1.5057827 0.74686384 0.86446077
          ~ 0.31600435 0.22368692 1.3491064 0.83025009 1.0069422 0.24007743 0.67755283 0.76072082
          ~ 1.0282352 0 0.50985225 0.83992409 1.7962676 0 0.7997327 0.50569787
          ~ 0.74088519 0.66005892 0.88551001 0.86091773 0.91178678 0 1.2537734 0.73624406
          ~ 1.0302101 1.1377912 0.69175171 0.86631098 0.43983748 1.2076979 0.89574668 1.0366768
          ~ 0.71454961 1.0923459 0.33952927 0.68818124 1.0919321 0.35421639 0.91868178 0.55956641
          ~ 0.99638688 1.1299759 1.4556842 0 1.2378613 1.3642327 0.60498 0.77645488
          ~ 0.84765491 1.1770884 1.038541 0.75980333 1.3713309 1.5329162 0.74368537 0.76840374
          ~ 0.88830632 0.77961472 0.2051732 0.61050087 0.14761012 0.61210792 0.32226686 1.2554259
          ~ 0.96545976 0.60141729 1.1203209 0.1426144 0.87434838 0.59711238 1.2814488 0.91507521
          ~ 1.5339119 0.41971078 0 0.42584465 1.1975798 0.8216071 1.3574119 0.58875671
          ~ 0.99123283 0.062571575 0.3421916 0.8852099 1.2863555 1.9419029 0.22022912 1.166594
          ~ 1.0730258 0.41375219 0.086918658 0.35503007 0.4617521 0.75184386 0.68991945
        y: |-
          ~ 0.077263244 0.0022247916 0.0001690653 0.00020566545 0.014831967 0.01697855 0.0022029554 0.012598309
          ~ 0.0095424299 0.0064144813 0.070091357 0.21482148 0.20624828 0.013154019 0.0833354 0.42538942
          ~ 0.033504421 0.023991088 0.67925581 0.066848868 0.00094552216 0.0027677659 0.24294528 0.25615521
          ~ 0.0054887459 0.094561737 0.012439723 0.034310425 0.16179132 0.11046098 0.21460838 0.00023527651
          ~ 0.018314565 0.046427265 0.006027845 0.14057515 0.00033993157 0.0066984506 0.0088522552 0.00015995202
          ~ 0.0021187418 0.13186037 0.00040794862 0.43356205 0.030896649 0.036178738 0.0011882287 0.11568778
          ~ 0.027425092 0.01133688 0.40947677 0.0051322958 0.052842831 0.21717293 0.16818686 0.0043571594
          ~ 0.14448442 0.083272027 0.013029918 0.26839628 0.012941515 0.062396525 0.68481967 0.0040886947
          ~ 0.036232648 0.027829592 0.0001902516 0.0026130664 0.033212348 0.68853062 0.014983183 0.056488547
          ~ 0.0013618794 0.00072117064 0.46443087 0.038502934 0.078554164 0.0011637388 0.011285685 0.028337043
          ~ 0.11169584 0.00016188868 0.0072816865 0.051818205 0.92299134 0.00028680086 0.039508695 0.0049420681
          ~ 0.021932905 0.014839449 0.061721562 0.028578045 0.04679077 0.00024428523 0.3233148 0.013997345
          ~ 0.13423988 0.1670449 0.02048196 0.076907221 0.00281025 0.29229774 0.056908626 0.1498816
          ~ 0.012172298 0.1987554 0.0030916606 0.011560402 0.1102132 0.0016870973 0.083127897 0.0049126511
          ~ 0.075393173 0.19619861 0.55876636 0.0003101607 0.3276741 0.43624525 0.010524705 0.044460243
          ~ 0.050253912 0.23554946 0.099056656 0.01632184 0.53800022 0.70432477 0.013774582 0.017632479
          ~ 0.042345078 0.022048947 0.0010575826 0.0088068743 0.00060392775 0.0094081042 0.0012155518 0.28032975
          ~ 0.069494384 0.010868313 0.17526256 0.0005510562 0.030530725 0.0058123944 0.46675513 0.050402678
          ~ 0.68053476 0.0021710209 0.00039017809 0.0021291869 0.21568558 0.049710823 0.44724471 0.0069928501
          ~ 0.05884381 0.00044253145 0.0018025551 0.038196814 0.33038362 0.96885124 0.00094509273 0.21337436
          ~ 0.1648875 0.0036579919 0.00038950698 0.0030134229 0.0042370162 0.034142114 0.017279533
        shape: circle
        size: 2.4
        opacity: 0.7
      - type: points
        label: Défaut
        colour: ['#d55e00', '#f5a031']
        x: |-
          ~ 1.4869981 1.8895992 1.9644769 1.9916491 1.7005999 1.9814518 1.7635791 0.78017257
          ~ 1.8719384 1.5058315 1.7530844 1.4887796 2.024105 1.3794307 1.2784073 1.9073773
          ~ 1.8656358 2.0748076 1.9721668 1.4565461 1.8589045 1.7903605 1.8911096 1.8076845
          ~ 1.8936643 1.9446775 1.322724 1.7375378 1.9569239 1.3744747 2.1105569 1.7890934
          ~ 1.5430996 2.085587 1.1655399 2.1691962 1.7513471 1.966063 2.1244892 1.922829
          ~ 1.9036672 1.4750574 1.3603858 1.6725061 2.3218822 1.6328941 1.6734863 1.8199409
          ~ 1.8234041 1.6720315 1.6657083 1.3372352 1.8076662 1.5498947 1.6814815 1.9029696
          ~ 2.1099994 1.9282803 1.8780011 1.9543333 1.4121924 1.9360619 1.6472822 1.102435
          ~ 1.8236366 1.2587648 2.1257922 2.4133194 2.182349 1.8031703 1.9202423 1.9853217
          ~ 1.650578 1.8192491 1.893023 1.4341277 1.5624546 1.5706588 1.4569639 1.2334459
          ~ 1.893943 1.3215354 1.37768 1.7577385 1.6215758 1.0990577 2.0405902 1.5980208
          ~ 1.721973 1.9403716 1.8041905 2.0346747 2.155289 1.8157925 1.9943951 2.6543226
          ~ 2.0628706 2.0490298 1.3592139 1.288407 1.8569147 1.8006417 1.5380156 0.96173266
          ~ 1.5061918 1.7264796 0.65239713 1.5305515 1.975653 2.2884081 1.7502532
        y: |-
          ~ 0.62109312 0.97458493 0.98024183 0.98428857 0.88950703 0.97770105 0.94303863 0.0396342
          ~ 0.94734064 0.70177787 0.94261841 0.76401956 0.98939339 0.56629836 0.39964232 0.97387967
          ~ 0.97101105 0.98993069 0.97923823 0.73309344 0.95986447 0.90921527 0.96617031 0.95250929
          ~ 0.95677053 0.96215747 0.39807519 0.89242262 0.96659966 0.54277239 0.9878535 0.95299277
          ~ 0.70100445 0.98990203 0.30542686 0.99132517 0.92866305 0.96974236 0.98719126 0.98210081
          ~ 0.97264018 0.61524151 0.48530343 0.93494405 0.99683587 0.87601147 0.90984693 0.93050211
          ~ 0.9253126 0.91084904 0.84166027 0.46913818 0.92361211 0.81978565 0.82358266 0.95096367
          ~ 0.98740916 0.97352557 0.94857356 0.97719413 0.60748276 0.96044117 0.81063217 0.12964386
          ~ 0.95845483 0.32174689 0.98898248 0.99874745 0.99261466 0.94492139 0.9822014 0.97543302
          ~ 0.85772311 0.96171441 0.95235317 0.6863623 0.81627079 0.72710282 0.7234282 0.23306515
          ~ 0.94821507 0.39884374 0.57673945 0.94741307 0.84844934 0.19829862 0.99030012 0.83622073
          ~ 0.86962144 0.97809081 0.92918244 0.97978348 0.99330697 0.9440209 0.98537594 0.99960258
          ~ 0.9871718 0.99109894 0.46549211 0.45362594 0.95765295 0.95643479 0.70774932 0.071485559
          ~ 0.77303543 0.86917034 0.016357576 0.65994594 0.98122355 0.99795123 0.94459721
        shape: triangle
        size: 2.4
        opacity: 0.7
- value: groupe.sum()
  shows: '148'
- value: risque[groupe].mean():.1%
  shows: 4,1 %
- value: defaut[groupe].mean():.1%
  shows: 4,1 %
- value: justes_logistique
  shows: '746'
- value: justes_droite - justes_logistique
  shows: '6'
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: droite-ou-logistique
      kind: choice
      options:
      - text: Les deux modèles annoncent à peu près les mêmes risques à chaque assuré.
        reason: Deux prédictions très éloignées donnent la même décision si elles sont du même côté du seuil.
        correct: false
      - text: Les deux modèles se trompent aussi souvent l'un que l'autre à ce seuil.
        reason: 'C''est tout ce que dit l''exactitude : elle ne garantit rien sur les probabilités.'
        correct: true
      - text: Les risques de la droite seront justes une fois ramenés entre 0 et 1.
        reason: Cela supprime les valeurs impossibles, sans corriger les autres.
        correct: false
      - text: Son calcul contient une erreur, car une droite ne peut pas classer.
        reason: Avec deux classes, une droite et un seuil classent souvent très bien.
        correct: false
      markdown: |-
        1. Les deux modèles annoncent à peu près les mêmes risques à chaque assuré.
        2. Les deux modèles se trompent aussi souvent l'un que l'autre à ce seuil.
        3. Les risques de la droite seront justes une fois ramenés entre 0 et 1.
        4. Son calcul contient une erreur, car une droite ne peut pas classer.

        <details><summary>Réponse</summary>

        1. **Faux.** Deux prédictions très éloignées donnent la même décision si elles sont du même côté du seuil.
        2. **Vrai.** C'est tout ce que dit l'exactitude : elle ne garantit rien sur les probabilités.
        3. **Faux.** Cela supprime les valeurs impossibles, sans corriger les autres.
        4. **Faux.** Avec deux classes, une droite et un seuil classent souvent très bien.

        </details>
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: decider
      kind: code
      function: decider
      calls:
      - decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.5)
      - decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.3)
      - decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.9)
      solution: |-
        import numpy as np


        def decider(z, seuil):
            """1 là où la probabilité atteint le seuil, 0 ailleurs."""
            p = 1 / (1 + np.exp(-z))
            return (p >= seuil).astype(int)
      starter: |-
        import numpy as np


        def decider(z, seuil):
            """1 là où la probabilité atteint le seuil, 0 ailleurs."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def decider(z, seuil):
              return (z >= seuil).astype(int)
        message: Vous comparez le score au seuil. Transformez-le d'abord en probabilité.
      - source: |-
          import numpy as np


          def decider(z, seuil):
              return (1 / (1 + np.exp(-z)) > seuil).astype(int)
        message: 'Une probabilité égale au seuil donne une décision positive : écrivez `>=`.'
      - source: |-
          import numpy as np


          def decider(z, seuil):
              return (1 / (1 + np.exp(z)) >= seuil).astype(int)
        message: 'Il manque le signe moins dans l''exponentielle : vos probabilités baissent quand le score monte.'
      - source: |-
          import numpy as np


          def decider(z, seuil):
              return 1 / (1 + np.exp(-z))
        message: Vous renvoyez les probabilités. Il reste à les comparer au seuil.
      markdown: |-
        Résultats attendus :

        - `decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.5)` : `np.array([0, 0, 1, 1, 1, 1])`
        - `decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.3)` : `np.array([0, 1, 1, 1, 1, 1])`
        - `decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.9)` : `np.array([0, 0, 0, 0, 0, 1])`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def decider(z, seuil):
            """1 là où la probabilité atteint le seuil, 0 ailleurs."""
            p = 1 / (1 + np.exp(-z))
            return (p >= seuil).astype(int)
        ```

        </details>
      check:
        name: decider
        cases:
        - call: decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.5)
          expected: ~ 0 0 1 1 1 1
        - call: decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.3)
          expected: ~ 0 1 1 1 1 1
        - call: decider(np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0]), 0.9)
          expected: ~ 0 0 0 0 0 1
        hidden:
        - call: decider(np.array([0.8, 0.1, -1.4, -1.2, -2.8, 0.0, -2.9, -2.0, 1.9]), 0.9)
          expected: |-
            ~ 0 0 0 0 0 0 0 0
            ~ 0
        - call: decider(np.array([0.7, 0.0, 1.4, 0.8, 0.3, 0.4, 2.7]), 0.8)
          expected: ~ 0 0 1 0 0 0 1
        - call: decider(np.array([-3.0, 0.0, 2.2, 0.3, -2.8, 1.6, 1.4, 2.1]), 0.1)
          expected: ~ 0 1 1 1 0 1 1 1
        - call: decider(np.array([-2.9, 0.0, -2.6, -1.2, -0.1, -0.5, -0.6, -2.9, -3.0]), 0.1)
          expected: |-
            ~ 0 1 0 1 1 1 1 0
            ~ 0
        - call: decider(np.array([0.2, 0.9, -1.5, 0.7, 1.6, -0.7, 0.0, 3.0]), 0.9)
          expected: ~ 0 0 0 0 0 0 0 1
        - call: decider(np.array([1.1, 2.7, 0.0, 2.1, 1.1, 1.2]), 0.8)
          expected: ~ 0 1 0 1 0 0
        - call: decider(np.array([0.5, 0.0, 2.1, 0.2]), 0.3)
          expected: ~ 1 1 1 1
        - call: decider(np.array([-0.1, 1.3, 0.0, -2.6, 2.6, 0.2]), 0.7)
          expected: ~ 0 1 0 0 1 0
        mistakes:
        - message: Vous comparez le score au seuil. Transformez-le d'abord en probabilité.
          results:
          - ~ 0 0 0 0 1 1
          - ~ 0 0 0 1 1 1
          - ~ 0 0 0 0 1 1
          - |-
            ~ 0 0 0 0 0 0 0 0
            ~ 1
          - ~ 0 0 1 1 0 0 1
          - ~ 0 0 1 1 0 1 1 1
          - |-
            ~ 0 0 0 0 0 0 0 0
            ~ 0
          - ~ 0 1 0 0 1 0 0 1
          - ~ 1 1 0 1 1 1
          - ~ 1 0 1 0
          - ~ 0 1 0 0 1 0
        - message: 'Une probabilité égale au seuil donne une décision positive : écrivez `>=`.'
          results:
          - ~ 0 0 0 1 1 1
          - ~ 0 1 1 1 1 1
          - ~ 0 0 0 0 0 1
          - |-
            ~ 0 0 0 0 0 0 0 0
            ~ 0
          - ~ 0 0 1 0 0 0 1
          - ~ 0 1 1 1 0 1 1 1
          - |-
            ~ 0 1 0 1 1 1 1 0
            ~ 0
          - ~ 0 0 0 0 0 0 0 1
          - ~ 0 1 0 1 0 0
          - ~ 1 1 1 1
          - ~ 0 1 0 0 1 0
        - message: 'Il manque le signe moins dans l''exponentielle : vos probabilités baissent quand le score monte.'
          results:
          - ~ 1 1 1 0 0 0
          - ~ 1 1 1 1 0 0
          - ~ 0 0 0 0 0 0
          - |-
            ~ 0 0 0 0 1 0 1 0
            ~ 0
          - ~ 0 0 0 0 0 0 0
          - ~ 1 1 0 1 1 1 1 1
          - |-
            ~ 1 1 1 1 1 1 1 1
            ~ 1
          - ~ 0 0 0 0 0 0 0 0
          - ~ 0 0 0 0 0 0
          - ~ 1 1 0 1
          - ~ 0 0 0 1 0 0
        - message: Vous renvoyez les probabilités. Il reste à les comparer au seuil.
          results:
          - ~ 0.11920292 0.37754067 0.5 0.57444252 0.73105858 0.95257413
          - ~ 0.11920292 0.37754067 0.5 0.57444252 0.73105858 0.95257413
          - ~ 0.11920292 0.37754067 0.5 0.57444252 0.73105858 0.95257413
          - |-
            ~ 0.68997448 0.52497919 0.19781611 0.23147522 0.057324176 0.5 0.052153563 0.11920292
            ~ 0.86989153
          - ~ 0.66818777 0.5 0.80218389 0.68997448 0.57444252 0.59868766 0.93702664
          - ~ 0.047425873 0.5 0.90024951 0.57444252 0.057324176 0.83201839 0.80218389 0.89090318
          - |-
            ~ 0.052153563 0.5 0.06913842 0.23147522 0.47502081 0.37754067 0.35434369 0.052153563
            ~ 0.047425873
          - ~ 0.549834 0.7109495 0.18242552 0.66818777 0.83201839 0.33181223 0.5 0.95257413
          - ~ 0.75026011 0.93702664 0.5 0.89090318 0.75026011 0.76852478
          - ~ 0.62245933 0.5 0.89090318 0.549834
          - ~ 0.47502081 0.78583498 0.5 0.06913842 0.93086158 0.549834
- cell: print("Décision :", logistique.predict(client))
  shows:
    printed: |-
      Score : [0.87]
      Probabilités : [[0.29 0.71]]
      Décision : [1]
- value: p_sklearn:.2f
  shows: 0,71
- value: p:.2f
  shows: 0,74
