# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- cell: modele.parameters.round(4)
  shows:
    plain: array([-9.1161, 0.021 , 6.2112])
- value: modele.coefficients[0]:.4f
  shows: 0,0210
- value: len(y)
  shows: '833'
- cell: repetitions
  shows:
    tags: hide-code
    explorable:
      controls:
      - name: effet
        kind: choice
        label: Vrai coefficient
        texts: ['0', '0,02']
        start: 1
      - name: n
        kind: choice
        label: Clients par étude
        texts: ['200', '800', 3 200]
        start: 1
      views:
      - - chart:
            caption: Une estimation et un intervalle par étude
            alt:
              '@ Vrai coefficient 0, Clients par étude 200': 'Les estimations se dispersent autour de la vraie valeur, 0. Intervalles qui la manquent : 2 sur 40.'
              '@ Vrai coefficient 0, Clients par étude 800': 'Les estimations se dispersent autour de la vraie valeur, 0. Intervalles qui la manquent : 0 sur 40.'
              '@ Vrai coefficient 0, Clients par étude 3 200': 'Les estimations se dispersent autour de la vraie valeur, 0. Intervalles qui la manquent : 1 sur 40.'
              '@ Vrai coefficient 0,02, Clients par étude 200': 'Les estimations se dispersent autour de la vraie valeur, 0,02. Intervalles qui la manquent : 3 sur 40.'
              '@ Vrai coefficient 0,02, Clients par étude 800': 'Les estimations se dispersent autour de la vraie valeur, 0,02. Intervalles qui la manquent : 5 sur 40.'
              '@ Vrai coefficient 0,02, Clients par étude 3 200': 'Les estimations se dispersent autour de la vraie valeur, 0,02. Intervalles qui la manquent : 1 sur 40.'
            ratio: 1.5
            x:
              label: Numéro de l'étude
              min: 0.0
              max: 41.0
              ticks: [[0.0, '0'], [10.0, '10'], [20.0, '20'], [30.0, '30'], [40.0, '40']]
              percent: false
              log: false
              categorical: false
            y:
              label: Coefficient du revenu
              min: -0.12
              max: 0.14
              ticks:
              - [-0.1, '−0,1']
              - [-0.05, '−0,05']
              - [0.0, '0']
              - [0.05, '0,05']
              - [0.1, '0,1']
              percent: false
              log: false
              categorical: false
            marks:
            - type: rule
              colour: ['#858b94', '#8b919c']
              y: ~ 0
              dashed: false
            - type: rule
              label: Vraie valeur
              colour: ['#1d2330', '#f1f3f7']
              y:
                '@ Vrai coefficient 0': ~ 0
                '@ Vrai coefficient 0,02': ~ 0.02
              dashed: true
            - type: line
              label: La contient
              colour: ['#009e73', '#2fbf94']
              x:
                '@ Vrai coefficient 0, Clients par étude 200': |-
                  ~ 1 1 - 2 2 - 3 3
                  ~ - 4 4 - 5 5 - 7
                  ~ 7 - 8 8 - 9 9 -
                  ~ 10 10 - 11 11 - 12 12
                  ~ - 13 13 - 14 14 - 15
                  ~ 15 - 16 16 - 17 17 -
                  ~ 18 18 - 19 19 - 20 20
                  ~ - 21 21 - 22 22 - 23
                  ~ 23 - 24 24 - 25 25 -
                  ~ 26 26 - 27 27 - 28 28
                  ~ - 29 29 - 30 30 - 31
                  ~ 31 - 33 33 - 34 34 -
                  ~ 35 35 - 36 36 - 37 37
                  ~ - 38 38 - 39 39 - 40
                  ~ 40 -
                '@ Vrai coefficient 0, Clients par étude 800': |-
                  ~ 1 1 - 2 2 - 3 3
                  ~ - 4 4 - 5 5 - 6
                  ~ 6 - 7 7 - 8 8 -
                  ~ 9 9 - 10 10 - 11 11
                  ~ - 12 12 - 13 13 - 14
                  ~ 14 - 15 15 - 16 16 -
                  ~ 17 17 - 18 18 - 19 19
                  ~ - 20 20 - 21 21 - 22
                  ~ 22 - 23 23 - 24 24 -
                  ~ 25 25 - 26 26 - 27 27
                  ~ - 28 28 - 29 29 - 30
                  ~ 30 - 31 31 - 32 32 -
                  ~ 33 33 - 34 34 - 35 35
                  ~ - 36 36 - 37 37 - 38
                  ~ 38 - 39 39 - 40 40 -
                '@ Vrai coefficient 0, Clients par étude 3 200': |-
                  ~ 1 1 - 2 2 - 3 3
                  ~ - 4 4 - 5 5 - 6
                  ~ 6 - 7 7 - 8 8 -
                  ~ 9 9 - 10 10 - 11 11
                  ~ - 12 12 - 13 13 - 14
                  ~ 14 - 15 15 - 16 16 -
                  ~ 17 17 - 18 18 - 19 19
                  ~ - 20 20 - 21 21 - 22
                  ~ 22 - 23 23 - 24 24 -
                  ~ 25 25 - 26 26 - 27 27
                  ~ - 28 28 - 29 29 - 30
                  ~ 30 - 31 31 - 32 32 -
                  ~ 33 33 - 34 34 - 35 35
                  ~ - 36 36 - 37 37 - 39
                  ~ 39 - 40 40 -
                '@ Vrai coefficient 0,02, Clients par étude 200': |-
                  ~ 1 1 - 2 2 - 3 3
                  ~ - 4 4 - 5 5 - 7
                  ~ 7 - 8 8 - 9 9 -
                  ~ 10 10 - 11 11 - 12 12
                  ~ - 13 13 - 14 14 - 15
                  ~ 15 - 16 16 - 17 17 -
                  ~ 18 18 - 19 19 - 20 20
                  ~ - 21 21 - 22 22 - 23
                  ~ 23 - 24 24 - 25 25 -
                  ~ 26 26 - 27 27 - 28 28
                  ~ - 29 29 - 30 30 - 31
                  ~ 31 - 33 33 - 34 34 -
                  ~ 35 35 - 36 36 - 38 38
                  ~ - 39 39 - 40 40 -
                '@ Vrai coefficient 0,02, Clients par étude 800': |-
                  ~ 1 1 - 2 2 - 3 3
                  ~ - 4 4 - 6 6 - 7
                  ~ 7 - 8 8 - 9 9 -
                  ~ 10 10 - 12 12 - 13 13
                  ~ - 14 14 - 15 15 - 16
                  ~ 16 - 17 17 - 18 18 -
                  ~ 19 19 - 21 21 - 22 22
                  ~ - 23 23 - 24 24 - 25
                  ~ 25 - 26 26 - 27 27 -
                  ~ 28 28 - 29 29 - 30 30
                  ~ - 31 31 - 32 32 - 33
                  ~ 33 - 34 34 - 35 35 -
                  ~ 36 36 - 39 39 - 40 40
                  ~ -
                '@ Vrai coefficient 0,02, Clients par étude 3 200': |-
                  ~ 1 1 - 3 3 - 4 4
                  ~ - 5 5 - 6 6 - 7
                  ~ 7 - 8 8 - 9 9 -
                  ~ 10 10 - 11 11 - 12 12
                  ~ - 13 13 - 14 14 - 15
                  ~ 15 - 16 16 - 17 17 -
                  ~ 18 18 - 19 19 - 20 20
                  ~ - 21 21 - 22 22 - 23
                  ~ 23 - 24 24 - 25 25 -
                  ~ 26 26 - 27 27 - 28 28
                  ~ - 29 29 - 30 30 - 31
                  ~ 31 - 32 32 - 33 33 -
                  ~ 34 34 - 35 35 - 36 36
                  ~ - 37 37 - 38 38 - 39
                  ~ 39 - 40 40 -
              y:
                '@ Vrai coefficient 0, Clients par étude 200': |-
                  ~ -0.018393093 0.064408862 - -0.017140227 0.057254398 - -0.022094558 0.065723069
                  ~ - -0.072057362 0.018962183 - -0.051805674 0.021104541 - -0.040807631
                  ~ 0.037258756 - -0.035357647 0.035208576 - -0.05033062 0.026348086 -
                  ~ -0.054779702 0.027831559 - -0.062443238 0.014348828 - -0.040768092 0.03124715
                  ~ - -0.0046474003 0.094047518 - -0.015991031 0.061205023 - -0.069745561
                  ~ 0.021486965 - -0.061838598 0.012850648 - -0.054962992 0.033428948 -
                  ~ -0.068400947 0.0093638515 - -0.052444773 0.02168294 - -0.035211816 0.035624777
                  ~ - -0.029952875 0.04638743 - -0.022239871 0.048783353 - -0.01257519
                  ~ 0.061198019 - -0.068301058 0.020302483 - -0.018213797 0.061836559 -
                  ~ -0.0432763 0.032374185 - -0.067546145 0.0085881244 - -0.034226489 0.054403972
                  ~ - -0.060537748 0.022221608 - -0.043539219 0.043352905 - -0.054879214
                  ~ 0.020444379 - -0.05898476 0.017243965 - -0.074006004 0.0086693488 -
                  ~ -0.042160351 0.03302205 - -0.04036803 0.04570916 - -0.037921608 0.026212026
                  ~ - -0.029481718 0.045626987 - -0.04729737 0.024972746 - -0.056364709
                  ~ 0.027653476 -
                '@ Vrai coefficient 0, Clients par étude 800': |-
                  ~ -0.038933874 0.0011051262 - -0.0046265629 0.035952842 - -0.035922831 0.0036092539
                  ~ - -0.0068646285 0.028150415 - -0.027844744 0.012294266 - -0.020733376
                  ~ 0.021323639 - -0.0055790745 0.037160631 - -0.0062188425 0.030652821 -
                  ~ -0.022200337 0.016625995 - -0.021635094 0.016050934 - -0.016974497 0.018241098
                  ~ - -0.031368104 0.0080903109 - -0.0071855196 0.02928622 - -0.027994922
                  ~ 0.010940233 - -0.038141387 7.8033501e-05 - -0.012404385 0.030615437 -
                  ~ -0.022365888 0.013591723 - -0.0030292217 0.034367889 - -0.019318548 0.017416434
                  ~ - -0.029613139 0.012122838 - -0.036498059 0.0038870468 - -0.01724967
                  ~ 0.020996831 - -0.0086622543 0.027108939 - -0.0069891376 0.033103206 -
                  ~ -0.012094556 0.027562569 - -0.026669931 0.010241523 - -0.021111828 0.017770139
                  ~ - -0.011453177 0.027490782 - -0.0090826983 0.02665517 - -0.020545929
                  ~ 0.018571009 - -0.022936758 0.013254016 - -0.0047413702 0.034316948 -
                  ~ -0.022432252 0.015356397 - -0.013869302 0.023491668 - -0.027515232 0.009245558
                  ~ - -0.018430268 0.020266695 - -0.035442581 0.002560658 - -0.024250315
                  ~ 0.014834902 - -0.02772664 0.0096154844 - -0.016623629 0.024854587 -
                '@ Vrai coefficient 0, Clients par étude 3 200': |-
                  ~ -0.0036153964 0.015769292 - -0.015024659 0.0040463725 - -0.0087531542 0.011815091
                  ~ - -0.011993856 0.006394822 - -0.009930715 0.0098122727 - -0.0090765841
                  ~ 0.010088052 - -0.010213954 0.008927106 - -0.011807718 0.0074029648 -
                  ~ -0.0073103743 0.011287888 - -0.0059978653 0.013406007 - -0.004181861 0.01527229
                  ~ - -0.017317538 0.0023836781 - -0.01054737 0.0093656303 - -0.0091021778
                  ~ 0.0092759209 - -0.01224465 0.0066301735 - -0.0094909912 0.0098300248 -
                  ~ -0.0058355359 0.013018299 - -0.015437883 0.0035505992 - -0.0058504961 0.013779134
                  ~ - -0.0061323822 0.013185319 - -0.009595299 0.0091671669 - -0.0064754405
                  ~ 0.012081574 - -0.013984792 0.0050849467 - -0.010912594 0.0077114981 -
                  ~ -0.011844471 0.007951982 - -0.010889095 0.0083768542 - -0.011242638 0.0080442439
                  ~ - -0.0099867199 0.0088898288 - -0.016094618 0.0030409297 - -0.0062795859
                  ~ 0.013408189 - -0.017270555 0.0025342373 - -0.0064097902 0.012491242 -
                  ~ -0.0092787226 0.010729481 - -0.013878777 0.0051147348 - -0.015936884 0.0038917538
                  ~ - -0.0050729913 0.014236641 - -0.013755722 0.0051483906 - -0.0007283614
                  ~ 0.019019538 - -0.0055589293 0.014086611 -
                '@ Vrai coefficient 0,02, Clients par étude 200': |-
                  ~ -0.051945764 0.054797691 - -0.054009564 0.021493903 - -0.045593025 0.035004371
                  ~ - 0.0087169491 0.10842784 - -0.014584806 0.069863472 - 0.018166016
                  ~ 0.10756226 - 0.0086038849 0.10939226 - -0.065025842 0.038276907 -
                  ~ -0.0080110965 0.070183386 - -0.027132645 0.051651356 - -0.022591164 0.054490333
                  ~ - 0.0092084812 0.10643953 - -0.0087934321 0.076691575 - -0.035082963
                  ~ 0.041500803 - -0.010178815 0.072095581 - -0.060857929 0.023510944 -
                  ~ -0.016837761 0.051364897 - -0.0004148782 0.077067817 - -0.010594033 0.06554908
                  ~ - -0.034596532 0.052025685 - 0.0079261076 0.10478391 - -0.028750691
                  ~ 0.067159455 - 0.0040383886 0.083299834 - 0.0092742627 0.083420148 -
                  ~ -0.037097095 0.05063008 - -0.0094530639 0.069199836 - -0.035966439 0.05934214
                  ~ - -0.021523122 0.048601292 - 0.0090193218 0.10862569 - -0.010583675
                  ~ 0.083206165 - 0.0043171977 0.085974893 - -0.0070297106 0.080614238 -
                  ~ -0.037045816 0.056279037 - -0.026698533 0.051833655 - -0.015319447 0.073558816
                  ~ - -0.0070816191 0.082911637 - -0.024677782 0.082980993 -
                '@ Vrai coefficient 0,02, Clients par étude 800': |-
                  ~ -0.012072358 0.024709102 - -0.0028336389 0.034753149 - -0.0018448678 0.036022119
                  ~ - -0.00013059517 0.039978364 - 0.0077558304 0.045691194 - 0.0040733197
                  ~ 0.044667859 - -0.0030178001 0.036963573 - 0.0078017477 0.04933059 -
                  ~ -0.013952107 0.025042874 - -0.013389554 0.026629861 - 0.015388137 0.055421397
                  ~ - -0.00099268703 0.036620094 - 0.0026235653 0.043069001 - -0.0014084447
                  ~ 0.037944337 - 0.0026786418 0.043794287 - 0.0040455303 0.041817626 -
                  ~ -0.0038514996 0.031680297 - 0.0091778528 0.047831369 - 0.017454389 0.056277822
                  ~ - 0.012376021 0.0550549 - -0.013860001 0.026277618 - 0.0030877561
                  ~ 0.045269796 - 0.0017401672 0.042546857 - 0.010269733 0.051821883 -
                  ~ -0.0043177223 0.035465857 - 6.0573201e-05 0.03592767 - -0.0054781139 0.036011398
                  ~ - -0.01193235 0.026256239 - 0.01243299 0.051705098 - -0.005639307
                  ~ 0.033964307 - -0.011249116 0.028676191 - 0.010752654 0.049657289 -
                  ~ -0.0020119883 0.040759329 - 0.011120677 0.051998881 - -0.015756522 0.026749248
                  ~ -
                '@ Vrai coefficient 0,02, Clients par étude 3 200': |-
                  ~ 0.012720776 0.032788761 - 0.017886457 0.037690042 - 0.010302411 0.0297883
                  ~ - 0.015126509 0.035714722 - 0.0087976681 0.028679526 - 0.01074922
                  ~ 0.030902803 - 0.013031898 0.031679384 - 0.0055875172 0.025095035 -
                  ~ 0.0047600159 0.024354694 - 0.005468713 0.024166312 - 0.0080007226 0.027726258
                  ~ - 0.012994022 0.033791692 - 0.014217984 0.033874706 - 0.012492442
                  ~ 0.031916667 - 0.0097221059 0.029379259 - 0.0096815436 0.029993678 -
                  ~ 0.0070804269 0.026524826 - 0.00043323916 0.020242109 - 0.01102737 0.030594844
                  ~ - 0.007438242 0.027702991 - 0.015337644 0.034931904 - 0.017203595
                  ~ 0.036937357 - 0.0060778144 0.024944398 - 0.01585209 0.036314692 -
                  ~ 0.014837354 0.03434605 - 0.0028709568 0.022015701 - 0.0032507563 0.022441372
                  ~ - 0.0036925396 0.023165015 - 0.012566112 0.032054515 - 0.0043417317
                  ~ 0.023329057 - 0.010242825 0.029317905 - 0.0083420649 0.027479197 -
                  ~ 0.0085396546 0.028235232 - 0.011186477 0.031261142 - 0.013209718 0.033104278
                  ~ - 0.01778981 0.037803758 - 0.0062672824 0.025749605 - 0.0095590333
                  ~ 0.029747714 - 0.0081992399 0.027646527 -
              dashed: false
              width: 1.4
              silent: true
            - type: points
              colour: ['#009e73', '#2fbf94']
              x:
                '@ Vrai coefficient 0, Clients par étude 200': |-
                  ~ 1 2 3 4 5 7 8 9
                  ~ 10 11 12 13 14 15 16 17
                  ~ 18 19 20 21 22 23 24 25
                  ~ 26 27 28 29 30 31 33 34
                  ~ 35 36 37 38 39 40
                '@ Vrai coefficient 0, Clients par étude 800': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30 31 32
                  ~ 33 34 35 36 37 38 39 40
                '@ Vrai coefficient 0, Clients par étude 3 200': |-
                  ~ 1 2 3 4 5 6 7 8
                  ~ 9 10 11 12 13 14 15 16
                  ~ 17 18 19 20 21 22 23 24
                  ~ 25 26 27 28 29 30 31 32
                  ~ 33 34 35 36 37 39 40
                '@ Vrai coefficient 0,02, Clients par étude 200': |-
                  ~ 1 2 3 4 5 7 8 9
                  ~ 10 11 12 13 14 15 16 17
                  ~ 18 19 20 21 22 23 24 25
                  ~ 26 27 28 29 30 31 33 34
                  ~ 35 36 38 39 40
                '@ Vrai coefficient 0,02, Clients par étude 800': |-
                  ~ 1 2 3 4 6 7 8 9
                  ~ 10 12 13 14 15 16 17 18
                  ~ 19 21 22 23 24 25 26 27
                  ~ 28 29 30 31 32 33 34 35
                  ~ 36 39 40
                '@ Vrai coefficient 0,02, Clients par étude 3 200': |-
                  ~ 1 3 4 5 6 7 8 9
                  ~ 10 11 12 13 14 15 16 17
                  ~ 18 19 20 21 22 23 24 25
                  ~ 26 27 28 29 30 31 32 33
                  ~ 34 35 36 37 38 39 40
              y:
                '@ Vrai coefficient 0, Clients par étude 200': |-
                  ~ 0.023007884 0.020057086 0.021814256 -0.02654759 -0.015350567 -0.0017744375 -7.4535322e-05 -0.011991267
                  ~ -0.013474071 -0.024047205 -0.0047604707 0.044700059 0.022606996 -0.024129298 -0.024493975 -0.010767022
                  ~ -0.029518548 -0.015380916 0.00020648067 0.0082172775 0.013271741 0.024311415 -0.023999287 0.021811381
                  ~ -0.0054510576 -0.02947901 0.010088742 -0.01915807 -9.3157355e-05 -0.017217417 -0.020870398 -0.032668328
                  ~ -0.0045691502 0.0026705652 -0.0058547912 0.0080726345 -0.011162312 -0.014355616
                '@ Vrai coefficient 0, Clients par étude 800': |-
                  ~ -0.018914374 0.01566314 -0.016156788 0.010642893 -0.007775239 0.00029513132 0.015790778 0.012216989
                  ~ -0.002787171 -0.0027920805 0.00063330069 -0.011638897 0.01105035 -0.0085273445 -0.019031677 0.0091055259
                  ~ -0.0043870825 0.015669334 -0.00095105732 -0.0087451503 -0.016305506 0.0018735807 0.0092233422 0.013057034
                  ~ 0.0077340067 -0.0082142041 -0.0016708445 0.0080188022 0.0087862361 -0.00098746029 -0.0048413713 0.014787789
                  ~ -0.0035379274 0.004811183 -0.0091348373 0.00091821334 -0.016440961 -0.0047077067 -0.0090555776 0.004115479
                '@ Vrai coefficient 0, Clients par étude 3 200': |-
                  ~ 0.0060769478 -0.0054891431 0.0015309683 -0.0027995169 -5.9221145e-05 0.0005057338 -0.0006434241 -0.0022023764
                  ~ 0.0019887566 0.0037040711 0.0055452145 -0.0074669298 -0.00059086996 8.6871591e-05 -0.0028072383 0.00016951679
                  ~ 0.0035913815 -0.0059436417 0.0039643191 0.0035264687 -0.00021406605 0.0028030668 -0.0044499225 -0.0016005479
                  ~ -0.0019462447 -0.0012561203 -0.0015991968 -0.00054844554 -0.0065268444 0.0035643017 -0.0073681588 0.0030407258
                  ~ 0.00072537922 -0.0043820212 -0.006022565 0.0045818248 -0.0043036657 0.0091455884 0.0042638406
                '@ Vrai coefficient 0,02, Clients par étude 200': |-
                  ~ 0.0014259633 -0.01625783 -0.0052943269 0.058572392 0.027639333 0.062864136 0.058998073 -0.013374467
                  ~ 0.031086145 0.012259356 0.015949585 0.057824006 0.033949071 0.0032089199 0.030958383 -0.018673492
                  ~ 0.017263568 0.038326469 0.027477524 0.0087145765 0.056355011 0.019204382 0.043669111 0.046347205
                  ~ 0.0067664925 0.029873386 0.011687851 0.013539085 0.058822506 0.036311245 0.045146046 0.036792264
                  ~ 0.0096166103 0.012567561 0.029119684 0.037915009 0.029151606
                '@ Vrai coefficient 0,02, Clients par étude 800': |-
                  ~ 0.006318372 0.015959755 0.017088626 0.019923884 0.026723512 0.02437059 0.016972886 0.028566169
                  ~ 0.0055453835 0.0066201533 0.035404767 0.017813703 0.022846283 0.018267946 0.023236464 0.022931578
                  ~ 0.013914399 0.028504611 0.036866105 0.03371546 0.0062088085 0.024178776 0.022143512 0.031045808
                  ~ 0.015574067 0.017994122 0.015266642 0.0071619441 0.032069044 0.0141625 0.0087135377 0.030204971
                  ~ 0.01937367 0.031559779 0.005496363
                '@ Vrai coefficient 0,02, Clients par étude 3 200': |-
                  ~ 0.022754768 0.02778825 0.020045355 0.025420615 0.018738597 0.020826011 0.022355641 0.015341276
                  ~ 0.014557355 0.014817512 0.01786349 0.023392857 0.024046345 0.022204554 0.019550683 0.019837611
                  ~ 0.016802626 0.010337674 0.020811107 0.017570616 0.025134774 0.027070476 0.015511106 0.026083391
                  ~ 0.024591702 0.012443329 0.012846064 0.013428778 0.022310313 0.013835394 0.019780365 0.017910631
                  ~ 0.018387444 0.021223809 0.023156998 0.027796784 0.016008444 0.019653374 0.017922884
              shape: circle
              size: 2.2
              opacity: 1
            - type: line
              label: La manque
              colour: ['#7b2d6b', '#f0c6e4']
              x:
                '@ Vrai coefficient 0, Clients par étude 200': ~ 6 6 - 32 32 -
                '@ Vrai coefficient 0, Clients par étude 3 200': ~ 38 38 -
                '@ Vrai coefficient 0,02, Clients par étude 200': |-
                  ~ 6 6 - 32 32 - 37 37
                  ~ -
                '@ Vrai coefficient 0,02, Clients par étude 800': |-
                  ~ 5 5 - 11 11 - 20 20
                  ~ - 37 37 - 38 38 -
                '@ Vrai coefficient 0,02, Clients par étude 3 200': ~ 2 2 -
              y:
                '@ Vrai coefficient 0, Clients par étude 200': ~ -0.097507678 -0.0043724982 - 0.0039259486 0.083579103 -
                '@ Vrai coefficient 0, Clients par étude 3 200': ~ 0.0026469334 0.021467541 -
                '@ Vrai coefficient 0,02, Clients par étude 200': |-
                  ~ -0.067164794 0.013674219 - 0.035765472 0.1377226 - -0.074455454 0.018814854
                  ~ -
                '@ Vrai coefficient 0,02, Clients par étude 800': |-
                  ~ 0.021522181 0.063985801 - -0.021185683 0.017424927 - 0.022009993 0.06092258
                  ~ - 0.026521976 0.067672539 - 0.024864977 0.06898395 -
                '@ Vrai coefficient 0,02, Clients par étude 3 200': ~ -0.0035124579 0.015916023 -
              dashed: false
              width: 2.8
              silent: true
            - type: points
              colour: ['#7b2d6b', '#f0c6e4']
              x:
                '@ Vrai coefficient 0, Clients par étude 200': ~ 6 32
                '@ Vrai coefficient 0, Clients par étude 3 200': ~ 38
                '@ Vrai coefficient 0,02, Clients par étude 200': ~ 6 32 37
                '@ Vrai coefficient 0,02, Clients par étude 800': ~ 5 11 20 37 38
                '@ Vrai coefficient 0,02, Clients par étude 3 200': ~ 2
              y:
                '@ Vrai coefficient 0, Clients par étude 200': ~ -0.050940088 0.043752526
                '@ Vrai coefficient 0, Clients par étude 3 200': ~ 0.012057237
                '@ Vrai coefficient 0,02, Clients par étude 200': ~ -0.026745287 0.086744037 -0.0278203
                '@ Vrai coefficient 0,02, Clients par étude 800': ~ 0.042753991 -0.0018803781 0.041466287 0.047097258 0.046924463
                '@ Vrai coefficient 0,02, Clients par étude 3 200': ~ 0.0062017824
              shape: circle
              size: 3.6
              opacity: 1
      - - html:
            '@ Vrai coefficient 0, Clients par étude 200': '<p>Intervalles qui contiennent la vraie valeur : <b>38</b> sur 40. Intervalles qui excluent zéro : <b>2</b> sur 40.</p>'
            '@ Vrai coefficient 0, Clients par étude 800': '<p>Intervalles qui contiennent la vraie valeur : <b>40</b> sur 40. Intervalles qui excluent zéro : <b>0</b> sur 40.</p>'
            '@ Vrai coefficient 0, Clients par étude 3 200': '<p>Intervalles qui contiennent la vraie valeur : <b>39</b> sur 40. Intervalles qui excluent zéro : <b>1</b> sur 40.</p>'
            '@ Vrai coefficient 0,02, Clients par étude 200': '<p>Intervalles qui contiennent la vraie valeur : <b>37</b> sur 40. Intervalles qui excluent zéro : <b>10</b> sur 40.</p>'
            '@ Vrai coefficient 0,02, Clients par étude 800': '<p>Intervalles qui contiennent la vraie valeur : <b>35</b> sur 40. Intervalles qui excluent zéro : <b>21</b> sur 40.</p>'
            '@ Vrai coefficient 0,02, Clients par étude 3 200': '<p>Intervalles qui contiennent la vraie valeur : <b>39</b> sur 40. Intervalles qui excluent zéro : <b>39</b> sur 40.</p>'
- value: detections
  shows: '21'
- cell: erreurs_types.round(4)
  shows:
    plain: array([0.736 , 0.0098, 0.4429])
- value: erreurs_types[1]:.4f
  shows: 0,0098
- value: modele.coefficients[0]:.4f
  shows: 0,0210
- value: 1.96 * erreurs_types[1]:.4f
  shows: 0,0192
- value: 40 * len(etudes)
  shows: '240'
- value: couverture:.1%
  shows: 95,0 %
- cell: resultat.summary()
  shows:
    html:
      text: |-
        Logit Regression Results
        Dep. Variable: | default | No. Observations: | 833
        Model: | Logit | Df Residuals: | 830
        Method: | MLE | Df Model: | 2
        Date: | (date) | Pseudo R-squ.: | 0.6313
        Time: | (time) | Log-Likelihood: | -206.69
        converged: | True | LL-Null: | -560.54
        Covariance Type: | nonrobust | LLR p-value: | 2.116e-154
        | coef | std err | z | P>|z| | [0.025 | 0.975]
        Intercept | -9.1161 | 0.736 | -12.386 | 0.000 | -10.559 | -7.674
        income | 0.0210 | 0.010 | 2.135 | 0.033 | 0.002 | 0.040
        balance | 6.2112 | 0.443 | 14.023 | 0.000 | 5.343 | 7.079
      markup: |-
        <table class="simpletable"> <caption>
        <tr> <th> <td> <th> <td> ×7
        <table class="simpletable"> <tr> <td> <th> <th> <th> <th> <th> <th>
        <tr> <th> <td> <td> <td> <td> <td> <td> ×3
- value: b["income"]:.4f
  shows: 0,0210
- value: resultat.tvalues["income"]:.2f
  shows: 2,14
- value: resultat.pvalues["income"]:.1%
  shows: 3,3 %
- value: len(y)
  shows: '833'
- value: len(b)
  shows: '3'
- value: resultat.llf:.2f
  shows: −206,69
- value: resultat.llnull:.2f
  shows: −560,54
- value: resultat.prsquared:.4f
  shows: 0,6313
- value: resultat.prsquared:.0%
  shows: 63 %
- value: resultat.df_model:.0f
  shows: '2'
- value: resultat.llr:.2f
  shows: 707,70
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: lire-le-resume
      kind: choice
      options:
      - text: Le revenu et le solde expliquent 63 % de la variance des défauts.
        reason: Le pseudo-R² compare deux log-vraisemblances. Ce n'est pas une part de variance.
        correct: false
      - text: Il y a 3 % de chances que le coefficient du revenu soit nul.
        reason: La p-valeur suppose le coefficient nul. Elle ne donne pas la probabilité de cette hypothèse.
        correct: false
      - text: Si le revenu n'apportait rien, un `z` aussi loin de zéro serait rare.
        reason: C'est ce que dit une petite p-valeur.
        correct: true
      - text: Le test F montre que le modèle fait mieux que le modèle nul.
        reason: 'La conclusion est juste, mais il n''y a pas de F ici : le test global emploie la loi du $\chi^2$.'
        correct: false
      markdown: |-
        1. Le revenu et le solde expliquent 63 % de la variance des défauts.
        2. Il y a 3 % de chances que le coefficient du revenu soit nul.
        3. Si le revenu n'apportait rien, un `z` aussi loin de zéro serait rare.
        4. Le test F montre que le modèle fait mieux que le modèle nul.

        <details><summary>Réponse</summary>

        1. **Faux.** Le pseudo-R² compare deux log-vraisemblances. Ce n'est pas une part de variance.
        2. **Faux.** La p-valeur suppose le coefficient nul. Elle ne donne pas la probabilité de cette hypothèse.
        3. **Vrai.** C'est ce que dit une petite p-valeur.
        4. **Faux.** La conclusion est juste, mais il n'y a pas de F ici : le test global emploie la loi du $\chi^2$.

        </details>
- value: np.exp(b["balance"]):.0f
  shows: '498'
- cell: 'pd.DataFrame({"revenu": du_revenu, "solde": du_solde}).round(2)'
  shows:
    html:
      text: |-
        <div> | revenu | solde
        rapport | 1.23 | 1.86
        bas | 1.02 | 1.71
        haut | 1.49 | 2.03
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th>
        <tbody> <tr> <th> <td> <td>
        <tr> <th> <td> <td> ×2
- value: du_solde["rapport"]:.2f
  shows: 1,86
- value: du_solde["bas"]:.2f
  shows: 1,71
- value: du_solde["haut"]:.2f
  shows: 2,03
- value: du_revenu["bas"]:.2f
  shows: 1,02
- value: du_revenu["haut"]:.2f
  shows: 1,49
- value: b["Intercept"]:.4f
  shows: −9,1161
- value: sans_statut.prsquared:.2f
  shows: 0,46
- value: np.exp(2 * 0.4):.2f
  shows: 2,23
- value: 0.4 - 1.96 * 0.15:.3f
  shows: 0,106
- value: 0.4 - 1.96 * 0.15:.3f
  shows: 0,106
- value: np.exp(2 * (0.4 - 1.96 * 0.15)):.2f
  shows: 1,24
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: vingt-ans
      kind: numeric
      steps:
      - label: Rapport de cotes
        value: 2.2255409
        written: 2,23
        digits: 2
        percent: false
        wrong:
        - value: 1.4918247
          written: 1,49
          message: C'est le rapport pour dix ans.
        - value: 2.9836494
          written: 2,98
          message: 'Deux pas multiplient deux fois la cote : le rapport s''élève au carré, il ne double pas.'
        - value: 0.8
          written: 0,80
          message: C'est l'écart entre les logits. Prenez son exponentielle.
      - label: Borne basse
        value: 1.2361479
        written: 1,24
        digits: 2
        percent: false
        wrong:
        - value: 1.6586433
          written: 1,66
          message: La marge d'erreur doit, elle aussi, être multipliée par le pas.
        - value: 1.9315409
          written: 1,93
          message: La marge s'applique au coefficient, avant l'exponentielle.
        - value: 1.1118219
          written: 1,11
          message: C'est la borne pour dix ans.
      markdown: |-
        - Rapport de cotes : …
        - Borne basse : …

        <details><summary>Réponse</summary>

        - Rapport de cotes : 2,23
        - Borne basse : 1,24

        </details>
- cell: comparer(solde_seul, resultat)
  shows:
    printed: G = 4.67, q = 1, p-valeur = 0.031
- value: p_valeur(solde_seul, resultat):.3f
  shows: 0,031
- value: resultat.aic:.1f
  shows: 419,4
- value: solde_seul.aic:.1f
  shows: 422,0
- value: 2 * (120 - 117)
  shows: '6'
- value: chi2.sf(2 * (120 - 117), 4):.2f
  shows: 0,20
- value: 2 * 120 + 2 * 3
  shows: '246'
- value: 2 * 117 + 2 * 7
  shows: '248'
- cell: exercises.numeric(
  shows:
    tags: hide-code
    exercise:
      name: emboites
      kind: numeric
      steps:
      - label: G
        value: 6.0
        written: '6'
        digits: 0
        percent: false
        wrong:
        - value: 3.0
          written: '3'
          message: Il manque le facteur 2.
        - value: -6.0
          written: −6
          message: 'Retranchez le petit modèle du grand : $G$ n''est jamais négatif.'
      - label: Variation de l'AIC
        value: 2.0
        written: '2'
        digits: 0
        percent: false
        wrong:
        - value: -6.0
          written: −6
          message: C'est la variation de la déviance. Ajoutez le prix des nouveaux coefficients.
        - value: -2.0
          written: −2
          message: Chaque coefficient coûte 2. Retranchez bien l'AIC du petit modèle de celui du grand.
      markdown: |-
        - G : …
        - Variation de l'AIC : …

        <details><summary>Réponse</summary>

        - G : 6
        - Variation de l'AIC : 2

        </details>
- cell: coefficients.map("{:.4f}".format, na_action="ignore").fillna("")
  shows:
    html:
      text: |-
        <div> | solde | statut | complet
        Intercept | -10.6513 | -3.5041 | -10.8690
        balance | 0.0055 | | 0.0057
        income | | | 0.0030
        student | | 0.4049 | -0.6468
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td>
        <tr> <th> <td> <td> <td> ×3
- value: par_solde.params["Intercept"]:.4f
  shows: −10,6513
- value: par_solde.params["balance"]:.4f
  shows: 0,0055
- value: 1000 * par_solde.params["balance"]:.1f
  shows: 5,5
- value: brut:+.4f
  shows: +0,4049
- value: groupes.default[1]:.1%
  shows: 4,3 %
- value: groupes.default[0]:.1%
  shows: 2,9 %
- value: ajuste:.4f
  shows: −0,6468
- cell: display(
  shows:
    tags: hide-code
    outputs:
    - chart:
        caption: Le risque, à solde égal
        alt: Deux courbes en S décalées. Celle du groupe « Étudiants » est partout la plus basse.
        ratio: 1.7
        x:
          label: Solde (dollars)
          min: 0.0
          max: 2800.0
          ticks: [[0.0, '0'], [1000.0, 1 000], [2000.0, 2 000]]
          percent: false
          log: false
          categorical: false
        y:
          label: Risque estimé
          min: 0.0
          max: 1.0
          ticks:
          - [0.0, 0 %]
          - [0.2, 20 %]
          - [0.4, 40 %]
          - [0.6, 60 %]
          - [0.8, 80 %]
          - [1.0, 100 %]
          percent: true
          log: false
          categorical: false
        marks:
        - type: line
          label: Non-étudiants
          colour: ['#009e73', '#2fbf94']
          x: |-
            ~ 0 51.851852 103.7037 155.55556 207.40741 259.25926 311.11111 362.96296
            ~ 414.81481 466.66667 518.51852 570.37037 622.22222 674.07407 725.92593 777.77778
            ~ 829.62963 881.48148 933.33333 985.18519 1037.037 1088.8889 1140.7407 1192.5926
            ~ 1244.4444 1296.2963 1348.1481 1400 1451.8519 1503.7037 1555.5556 1607.4074
            ~ 1659.2593 1711.1111 1762.963 1814.8148 1866.6667 1918.5185 1970.3704 2022.2222
            ~ 2074.0741 2125.9259 2177.7778 2229.6296 2281.4815 2333.3333 2385.1852 2437.037
            ~ 2488.8889 2540.7407 2592.5926 2644.4444 2696.2963 2748.1481 2800
          y: |-
            ~ 2.1455761e-05 2.8890624e-05 3.8901718e-05 5.2381646e-05 7.0532207e-05 9.4971451e-05 0.00012787775 0.00017218367
            ~ 0.00023183674 0.00031215018 0.00042027429 0.00056582977 0.00076175772 0.0010254594 0.0013803219 0.001857757
            ~ 0.0024999171 0.0033633012 0.0045235157 0.0060815192 0.00817173 0.010972413 0.014718725 0.019718638
            ~ 0.026371549 0.035188525 0.046811608 0.062027079 0.081763901 0.10706407 0.13900772 0.17857606
            ~ 0.22644523 0.28272957 0.34673303 0.4168059 0.49040915 0.56443059 0.63568738 0.70145287
            ~ 0.75983174 0.80988892 0.85155125 0.88537559 0.91228684 0.93335551 0.94964284 0.96211127
            ~ 0.9715849 0.97874209 0.98412599 0.98816282 0.99118226 0.99343662 0.99511746
          dashed: false
          width: 2.5
          silent: false
        - type: line
          label: Étudiants
          colour: ['#7b2d6b', '#f0c6e4']
          x: |-
            ~ 0 51.851852 103.7037 155.55556 207.40741 259.25926 311.11111 362.96296
            ~ 414.81481 466.66667 518.51852 570.37037 622.22222 674.07407 725.92593 777.77778
            ~ 829.62963 881.48148 933.33333 985.18519 1037.037 1088.8889 1140.7407 1192.5926
            ~ 1244.4444 1296.2963 1348.1481 1400 1451.8519 1503.7037 1555.5556 1607.4074
            ~ 1659.2593 1711.1111 1762.963 1814.8148 1866.6667 1918.5185 1970.3704 2022.2222
            ~ 2074.0741 2125.9259 2177.7778 2229.6296 2281.4815 2333.3333 2385.1852 2437.037
            ~ 2488.8889 2540.7407 2592.5926 2644.4444 2696.2963 2748.1481 2800
          y: |-
            ~ 1.0497389e-05 1.4135003e-05 1.9033121e-05 2.562851e-05 3.4509265e-05 4.6467224e-05 6.256853e-05 8.4248611e-05
            ~ 0.00011344002 0.00015274445 0.00020566418 0.00027691337 0.00037283653 0.00050197093 0.00067580164 0.00090977451
            ~ 0.0012246531 0.0016483333 0.0022182641 0.0029846661 0.0040147916 0.0053985289 0.0072557105 0.0097455325
            ~ 0.01307849 0.017531133 0.023463663 0.03133972 0.041746516 0.055411355 0.073207374 0.096137104
            ~ 0.12527798 0.16167202 0.20614707 0.25907592 0.32011449 0.38800298 0.46053649 0.53478081
            ~ 0.60751525 0.67577247 0.73729227 0.79075355 0.83575893 0.87264343 0.90221376 0.92550441
            ~ 0.94359452 0.95749348 0.96808343 0.97610088 0.9821415 0.98667616 0.99007101
          dashed: true
          width: 2.5
          silent: false
    - chart:
        caption: Les soldes de chaque groupe
        alt: 'Deux histogrammes superposés. Non-étudiants : 772 en moyenne. Étudiants : 988 en moyenne.'
        ratio: 1.7
        x:
          label: Solde (dollars)
          min: 0.0
          max: 2800.0
          ticks: [[0.0, '0'], [1000.0, 1 000], [2000.0, 2 000]]
          percent: false
          log: false
          categorical: false
        y:
          label: Part du groupe
          min: 0.0
          max: 0.16785714
          ticks: [[0.0, 0 %], [0.05, 5 %], [0.1, 10 %], [0.15, 15 %]]
          percent: true
          log: false
          categorical: false
        marks:
        - type: area
          colour: ['#009e73', '#2fbf94']
          x: |-
            ~ 0 0 200 200 400 400 600 600
            ~ 800 800 1000 1000 1200 1200 1400 1400
            ~ 1600 1600 1800 1800 2000 2000 2200 2200
            ~ 2400 2400 2600 2600 2800 2800
          y: |-
            ~ 0 0.12896825 0.12896825 0.11011905 0.11011905 0.1353458 0.1353458 0.15986395
            ~ 0.15986395 0.1529195 0.1529195 0.12457483 0.12457483 0.090561224 0.090561224 0.051729025
            ~ 0.051729025 0.027919501 0.027919501 0.011904762 0.011904762 0.0048185941 0.0048185941 0.00099206349
            ~ 0.00099206349 0.00028344671 0.00028344671 0 0 0
          opacity: 0.15
        - type: line
          label: Non-étudiants
          colour: ['#009e73', '#2fbf94']
          x: |-
            ~ 0 0 200 200 400 400 600 600
            ~ 800 800 1000 1000 1200 1200 1400 1400
            ~ 1600 1600 1800 1800 2000 2000 2200 2200
            ~ 2400 2400 2600 2600 2800 2800
          y: |-
            ~ 0 0.12896825 0.12896825 0.11011905 0.11011905 0.1353458 0.1353458 0.15986395
            ~ 0.15986395 0.1529195 0.1529195 0.12457483 0.12457483 0.090561224 0.090561224 0.051729025
            ~ 0.051729025 0.027919501 0.027919501 0.011904762 0.011904762 0.0048185941 0.0048185941 0.00099206349
            ~ 0.00099206349 0.00028344671 0.00028344671 0 0 0
          dashed: false
          width: 2
          silent: false
        - type: area
          colour: ['#7b2d6b', '#f0c6e4']
          x: |-
            ~ 0 0 200 200 400 400 600 600
            ~ 800 800 1000 1000 1200 1200 1400 1400
            ~ 1600 1600 1800 1800 2000 2000 2200 2200
            ~ 2400 2400 2600 2600 2800 2800
          y: |-
            ~ 0 0.055706522 0.055706522 0.059782609 0.059782609 0.1015625 0.1015625 0.1392663
            ~ 0.1392663 0.15964674 0.15964674 0.15591033 0.15591033 0.1314538 0.1314538 0.091372283
            ~ 0.091372283 0.050611413 0.050611413 0.033288043 0.033288043 0.01392663 0.01392663 0.0057744565
            ~ 0.0057744565 0.0013586957 0.0013586957 0.00033967391 0.00033967391 0
          opacity: 0.15
        - type: line
          label: Étudiants
          colour: ['#7b2d6b', '#f0c6e4']
          x: |-
            ~ 0 0 200 200 400 400 600 600
            ~ 800 800 1000 1000 1200 1200 1400 1400
            ~ 1600 1600 1800 1800 2000 2000 2200 2200
            ~ 2400 2400 2600 2600 2800 2800
          y: |-
            ~ 0 0.055706522 0.055706522 0.059782609 0.059782609 0.1015625 0.1015625 0.1392663
            ~ 0.1392663 0.15964674 0.15964674 0.15591033 0.15591033 0.1314538 0.1314538 0.091372283
            ~ 0.091372283 0.050611413 0.050611413 0.033288043 0.033288043 0.01392663 0.01392663 0.0057744565
            ~ 0.0057744565 0.0013586957 0.0013586957 0.00033967391 0.00033967391 0
          dashed: true
          width: 2
          silent: false
- value: groupes.balance[1]:.0f
  shows: '988'
- value: groupes.balance[0]:.0f
  shows: '772'
- value: complet.pvalues["income"]:.2f
  shows: 0,71
- value: np.exp(models.logit(0.8) - models.logit(0.5)):.0f
  shows: '4'
- value: (0.2 + 0.5) / 2:.0%
  shows: 35 %
- value: (0.5 + 0.8) / 2:.0%
  shows: 65 %
- value: np.exp(models.logit((0.5 + 0.8) / 2) - models.logit((0.2 + 0.5) / 2)):.2f
  shows: 3,45
- value: np.exp(brut):.2f
  shows: 1,50
- value: np.exp(ajuste):.2f
  shows: 0,52
- cell: exercises.choice(
  shows:
    tags: hide-code
    exercise:
      name: lundi-mardi
      kind: choice
      options:
      - text: L'autre client, lundi comme mardi.
        reason: Le coefficient négatif ne vaut qu'à solde égal. Lundi, rien ne dit que les soldes sont égaux.
        correct: false
      - text: L'autre client lundi, l'étudiant mardi.
        reason: 'Vous avez échangé les modèles : le coefficient est positif quand `student` est seul.'
        correct: false
      - text: L'étudiant lundi, l'autre client mardi.
        reason: Chaque coefficient vaut pour les informations que contient son modèle.
        correct: true
      - text: L'étudiant, lundi comme mardi.
        reason: Les étudiants font plus souvent défaut parce que leurs soldes sont plus élevés. Mardi, cet écart a disparu.
        correct: false
      markdown: |-
        1. L'autre client, lundi comme mardi.
        2. L'autre client lundi, l'étudiant mardi.
        3. L'étudiant lundi, l'autre client mardi.
        4. L'étudiant, lundi comme mardi.

        <details><summary>Réponse</summary>

        1. **Faux.** Le coefficient négatif ne vaut qu'à solde égal. Lundi, rien ne dit que les soldes sont égaux.
        2. **Faux.** Vous avez échangé les modèles : le coefficient est positif quand `student` est seul.
        3. **Vrai.** Chaque coefficient vaut pour les informations que contient son modèle.
        4. **Faux.** Les étudiants font plus souvent défaut parce que leurs soldes sont plus élevés. Mardi, cet écart a disparu.

        </details>
- cell: display(
  shows:
    tags: hide-code
    outputs:
    - chart:
        caption: 'Défauts : une droite convient'
        alt: Le logit observé dans chaque tranche, avec sa marge d'erreur. La droite du modèle passe dans 8 marges sur 8.
        ratio: 1.7
        x:
          label: Solde (dollars)
          min: 827.72285
          max: 2408.5004
          ticks: [[1000.0, 1 000], [1500.0, 1 500], [2000.0, 2 000]]
          percent: false
          log: false
          categorical: false
        y:
          label: Logit
          min: -7.6447791
          max: 2.993067
          ticks: [[-6.0, −6], [-4.0, −4], [-2.0, −2], [0.0, '0'], [2.0, '2']]
          percent: false
          log: false
          categorical: false
        marks:
        - type: line
          label: Modèle
          colour: ['#7b2d6b', '#f0c6e4']
          x: ~ 899.57638 2336.6469
          y: ~ -5.7046348 2.1976967
          dashed: false
          width: 2
          silent: false
        - type: line
          colour: ['#1d2330', '#f1f3f7']
          x: |-
            ~ 899.57638 899.57638 - 1095.2702 1095.2702 - 1293.289 1293.289
            ~ - 1492.0332 1492.0332 - 1691.7533 1691.7533 - 1878.5233
            ~ 1878.5233 - 2082.0741 2082.0741 - 2336.6469 2336.6469 -
          y: |-
            ~ -7.1612406 -5.0207326 - -4.8793467 -3.8884909 - -3.8541657 -3.1188792
            ~ - -2.5211867 -1.9805268 - -1.8600973 -1.2903958 - -0.51692615
            ~ 0.078014593 - 0.47905 1.5128663 - 0.63526478 2.5095285 -
          dashed: false
          width: 1.2
          silent: true
        - type: points
          label: Observé
          colour: ['#1d2330', '#f1f3f7']
          x: ~ 899.57638 1095.2702 1293.289 1492.0332 1691.7533 1878.5233 2082.0741 2336.6469
          y: ~ -6.0909866 -4.3839188 -3.4865225 -2.2508567 -1.5752465 -0.21945578 0.99595813 1.5723966
          shape: circle
          size: 3.5
          opacity: 1
    - chart:
        caption: 'Vins médiocres : une droite ne convient pas'
        alt: Le logit observé dans chaque tranche, avec sa marge d'erreur. La droite du modèle passe dans 3 marges sur 9.
        ratio: 1.7
        x:
          label: Dioxyde de soufre libre (mg/L)
          min: 1.0734903
          max: 97.261051
          ticks: [[20.0, '20'], [40.0, '40'], [60.0, '60'], [80.0, '80']]
          percent: false
          log: false
          categorical: false
        y:
          label: Logit
          min: -5.6925459
          max: 0.1676269
          ticks:
          - [-5.0, −5]
          - [-4.0, −4]
          - [-3.0, −3]
          - [-2.0, −2]
          - [-1.0, −1]
          - [0.0, '0']
          percent: false
          log: false
          categorical: false
        marks:
        - type: line
          label: Modèle
          colour: ['#7b2d6b', '#f0c6e4']
          x: ~ 5.4456522 92.888889
          y: ~ -2.1396934 -5.4261744
          dashed: false
          width: 2
          silent: false
        - type: line
          colour: ['#1d2330', '#f1f3f7']
          x: |-
            ~ 5.4456522 5.4456522 - 10.834764 10.834764 - 16.622108 16.622108
            ~ - 23.625174 23.625174 - 31.446541 31.446541 - 40.164219
            ~ 40.164219 - 51.678838 51.678838 - 64.426 64.426 -
            ~ 92.888889 92.888889 -
          y: |-
            ~ -0.95739027 -0.098744594 - -2.2026075 -1.446491 - -3.0210616 -2.2162075
            ~ - -3.8085382 -2.9695966 - -3.8600902 -3.0392369 - -5.0090686
            ~ -3.7029991 - -4.7652274 -3.5210421 - -4.0488489 -2.6530222 -
            ~ -2.7965955 -1.2420797 -
          dashed: false
          width: 1.2
          silent: true
        - type: points
          label: Observé
          colour: ['#1d2330', '#f1f3f7']
          x: |-
            ~ 5.4456522 10.834764 16.622108 23.625174 31.446541 40.164219 51.678838 64.426
            ~ 92.888889
          y: |-
            ~ -0.52806743 -1.8245493 -2.6186346 -3.3890674 -3.4496636 -4.3560338 -4.1431347 -3.3509355
            ~ -2.0193376
          shape: circle
          size: 3.5
          opacity: 1
- cell: comparer(simple, courbe)
  shows:
    printed: G = 0.02, q = 1, p-valeur = 0.896
- cell: comparer(simple, croise)
  shows:
    printed: |-
      Intercept -10.87
      solde 5.82
      student -0.35
      solde:student -0.22
      G = 0.21, q = 1, p-valeur = 0.647
- value: pente:.2f
  shows: 5,82
- value: pente + croise.params["solde:student"]:.2f
  shows: 5,60
- value: p_valeur(simple, croise):.2f
  shows: 0,65
- cell: exercises.code(
  shows:
    tags: hide-code
    exercise:
      name: interaction
      kind: code
      function: rapport_etudiant
      calls:
      - rapport_etudiant(np.array([-10.0, 6.0, -0.4, -0.2]), 0)
      - rapport_etudiant(np.array([-10.0, 6.0, -0.4, -0.2]), 1.5)
      - rapport_etudiant(np.array([-3.0, 1.0, 1.0, -0.5]), 2)
      solution: |-
        import numpy as np


        def rapport_etudiant(beta, solde):
            """Cote d'un étudiant sur cote d'un non-étudiant de même solde."""
            return np.exp(beta[2] + beta[3] * solde)
      starter: |-
        import numpy as np


        def rapport_etudiant(beta, solde):
            """Cote d'un étudiant sur cote d'un non-étudiant de même solde."""
            ...
      wrong:
      - source: |-
          import numpy as np


          def rapport_etudiant(beta, solde):
              return np.exp(beta[2])
        message: Ce rapport ne vaut que pour un solde nul. Ajoutez le terme d'interaction.
      - source: |-
          import numpy as np


          def rapport_etudiant(beta, solde):
              return beta[2] + beta[3] * solde
        message: C'est la différence des logits. Prenez son exponentielle.
      - source: |-
          import numpy as np


          def rapport_etudiant(beta, solde):
              return np.exp(beta[0] + beta[2] + (beta[1] + beta[3]) * solde)
        message: C'est la cote de l'étudiant. Divisez-la par celle de l'autre client.
      markdown: |-
        Résultats attendus :

        - `rapport_etudiant(np.array([-10.0, 6.0, -0.4, -0.2]), 0)` : `0.67032`
        - `rapport_etudiant(np.array([-10.0, 6.0, -0.4, -0.2]), 1.5)` : `0.496585`
        - `rapport_etudiant(np.array([-3.0, 1.0, 1.0, -0.5]), 2)` : `1.0`

        <details><summary>Réponse</summary>

        ```python
        import numpy as np


        def rapport_etudiant(beta, solde):
            """Cote d'un étudiant sur cote d'un non-étudiant de même solde."""
            return np.exp(beta[2] + beta[3] * solde)
        ```

        </details>
      check:
        name: rapport_etudiant
        cases:
        - call: rapport_etudiant(np.array([-10.0, 6.0, -0.4, -0.2]), 0)
          expected: 0.67032005
        - call: rapport_etudiant(np.array([-10.0, 6.0, -0.4, -0.2]), 1.5)
          expected: 0.4965853
        - call: rapport_etudiant(np.array([-3.0, 1.0, 1.0, -0.5]), 2)
          expected: 1.0
        hidden:
        - call: rapport_etudiant(np.array([1.4, 0.6, 0.0, -0.9]), 0.8)
          expected: 0.48675226
        - call: rapport_etudiant(np.array([-1.9, -1.7, -2.0, -1.3]), 2.1)
          expected: 0.008826471
        - call: rapport_etudiant(np.array([0.6, 1.7, 0.0, 0.4]), 2.5)
          expected: 2.7182818
        - call: rapport_etudiant(np.array([0.9, 0.5, 0.2, 0.2]), 2.4)
          expected: 1.9738777
        - call: rapport_etudiant(np.array([-0.9, 1.3, 0.7, -2.0]), 1.0)
          expected: 0.27253179
        - call: rapport_etudiant(np.array([1.5, 0.2, -1.9, 1.1]), 1.8)
          expected: 1.0832871
        - call: rapport_etudiant(np.array([1.4, -1.3, -1.7, 1.5]), 0.0)
          expected: 0.18268352
        - call: rapport_etudiant(np.array([0.2, -1.7, -0.8, -0.1]), 1.0)
          expected: 0.40656966
        mistakes:
        - message: Ce rapport ne vaut que pour un solde nul. Ajoutez le terme d'interaction.
          results: |-
            ~ 0.67032005 0.67032005 2.7182818 1 0.13533528 1 1.2214028 2.0137527
            ~ 0.14956862 0.18268352 0.44932896
        - message: C'est la différence des logits. Prenez son exponentielle.
          results: |-
            ~ -0.4 -0.7 0 -0.72 -4.73 1 0.68 -1.3
            ~ 0.08 -1.7 -0.9
        - message: C'est la cote de l'étudiant. Divisez-la par celle de l'autre client.
          results: |-
            ~ 3.0432483e-05 0.18268352 0.36787944 3.1899333 3.7170319e-05 347.23438 16.119021 0.40656966
            ~ 6.958751 0.74081822 0.090717953
- cell: lignes.nlargest(3, "cook")[["default", "balance", "p", "cook"]].round(
  shows:
    html:
      text: |-
        <div> | default | balance | p | cook
        749 | 0 | 2.088 | 0.992 | 0.051
        526 | 0 | 1.997 | 0.987 | 0.049
        670 | 0 | 1.732 | 0.946 | 0.038
        </div>
      markup: |-
        <table border="1" class="dataframe"> <thead> <tr style="text-align: right;"> <th> <th> <th> <th> <th>
        <tbody> <tr> <th> <td> <td> <td> <td>
        <tr> <th> <td> <td> <td> <td> ×2
- value: b["balance"]:.2f
  shows: 6,21
- value: sans_elle.params["balance"]:.2f
  shows: 6,37
- value: 1000 * saisie.loc[influentes.index[0], "balance"]:.0f
  shows: 5 088
- value: 1000 * influentes["balance"].iloc[0]:.0f
  shows: 2 088
- value: fausse.params["balance"]:.2f
  shows: 5,69
- value: cook_fausse.max():.1f
  shows: 0,8
