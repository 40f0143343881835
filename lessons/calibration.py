# ---
# givens: [0.5, 0.2, 0.1, 0.8, 0.9, 0.6, 0.01, 95 %, 50 %, 2 %]
# ---

# %% [markdown]
# # Des probabilités fiables : la calibration
#
# *Objectif : vérifier que les probabilités d'un modèle tiennent leurs promesses, et les corriger sinon.
# Prérequis : les [cotes et le logit](sigmoide.md), le [seuil](seuil.md) et l'[AUC](roc.md).*
#
# Une banque doit mettre de l'argent de côté pour couvrir ses impayés. Savoir quels clients sont les plus
# risqués ne lui suffit pas : il lui faut savoir combien feront défaut. Le calcul est simple : cent clients
# qui ont chacun un risque de 0,1 donnent en moyenne dix défauts. Plus généralement, le nombre de défauts
# attendu est la somme des probabilités. Mais peut-on prendre ces probabilités au pied de la lettre ?
#
# ## Un bon classement, de mauvais chiffres
#
# Reprenons le modèle ajusté sur l'échantillon, avec le revenu et le solde, et appliquons-le à toute la
# clientèle, lignes d'ajustement comprises. La classe positive est le défaut, et les données sont simulées.

# %%
import numpy as np

from logitlab import charts, datasets, metrics, models, tables, validation

X_ech, defaut_ech = datasets.load("default_sample", ["income", "balance"])
modele = models.fit(X_ech, defaut_ech)

X, defaut = datasets.load("default", ["income", "balance"])
risque = modele.probability(X)

print(f"AUC : {metrics.auc(defaut, risque):.3f}")
print(f"Défauts annoncés : {risque.sum():.0f}")
print(f"Défauts observés : {defaut.sum()}")

# %% [markdown]
# Le classement est très bon. Pourtant, le modèle annonce un risque moyen de **{{ risque.mean():.1% }}**, alors
# que **{{ defaut.mean():.2% }}** des clients font défaut. La banque attendrait plus de cinq fois trop de
# défauts, et l'AUC n'en laisse rien voir.
#
# Un modèle est **calibré** si, parmi les cas auxquels il annonce la probabilité $p$, la proportion de positifs
# est bien $p$, et cela pour toute valeur de $p$ :
#
# $$P(y = 1 \mid \text{le modèle annonce } p) = p.$$
#
# Dans cette formule, la barre verticale se lit « sachant que ».
#
# C'est aussi ce que l'on attend de la météo : sur dix jours où elle annonce un risque de pluie de 0,2, il
# doit pleuvoir deux fois en moyenne. Aucune journée, prise seule, ne lui donne tort ou raison. La calibration
# se vérifie sur des groupes.
#
# ## Le diagramme de fiabilité
#
# Répartissons donc les clients en dix tranches, selon la probabilité annoncée : de 0 à 0,1, de 0,1 à 0,2, et
# ainsi de suite. Pour chaque tranche, portons en abscisse la probabilité moyenne, et en ordonnée la fréquence
# observée des défauts. C'est le **diagramme de fiabilité** (*reliability diagram*). Un modèle calibré y suit la
# diagonale.
#
# Le nôtre en est loin. Sur la figure, le curseur ajoute une même constante au score $z$ de tous les clients,
# ce qui revient à changer l'ordonnée à l'origine $\beta_0$. Pouvez-vous ramener les points sur la diagonale ?
# Que devient l'AUC ?

# %% tags=["hide-code"]
from frenchtext import number
from logitlab import curves, exercises
from logitlab.explore import explorable, slider
from logitlab.figures import reliability

scores = modele.score(X)


@explorable(decalage=slider("Ajouté à β₀", -5, 1, step=0.2, value=0))
def decaler(decalage):
    annonces = models.sigmoid(scores + decalage)
    return (
        reliability.with_intervals(defaut, annonces),
        f"Risque moyen annoncé : **{number(annonces.mean(), '.1%')}**, pour "
        f"{number(defaut.mean(), '.1%')} de défauts. AUC : {number(metrics.auc(defaut, annonces), '.3f')}.",
    )


decaler

# %% tags=["hide"]
tranches = curves.calibration(defaut, risque)
assert risque.sum() > 5 * defaut.sum() and metrics.auc(defaut, risque) > 0.9
assert len(tranches.counts) == 10
assert np.all(tranches.observed < tranches.predicted)
assert np.isclose(
    metrics.auc(defaut, models.sigmoid(scores - 3)),
    metrics.auc(defaut, risque),
)
assert np.isclose(modele.probability(X_ech).mean(), defaut_ech.mean())

# %% [markdown]
# Au départ, tous les points sont **sous** la diagonale : le modèle **surestime** le risque. La sixième tranche,
# par exemple, compte {{ tranches.counts[5] }} clients, à qui il annonce en moyenne
# {{ tranches.predicted[5]:.0% }} de risque. Seuls {{ tranches.observed[5]:.0% }} d'entre eux font défaut. Baisser
# $\beta_0$ d'un peu plus de trois unités répare l'essentiel. L'AUC ne bouge pas, car l'ordre des clients reste
# le même : bien classer et être calibré sont deux qualités distinctes.
#
# Les traits verticaux sont des intervalles de confiance à 95 %. Ils s'allongent quand une tranche compte peu
# de clients : un point calculé sur vingt personnes peut s'écarter de la diagonale par simple hasard.
#
# !!! warning "Erreur fréquente"
#     Ne vérifier la calibration que sur les lignes d'ajustement. Au
#     [maximum de vraisemblance](vraisemblance.md), la dérivée de la perte par rapport à $\beta_0$ est nulle,
#     ce qui s'écrit $\sum_i p_i = \sum_i y_i$. Sur ses propres lignes, le modèle annonce donc forcément le
#     bon risque moyen : ici {{ modele.probability(X_ech).mean():.2% }}, exactement la part des défauts dans
#     l'échantillon. Cela ne dit rien de la population où l'on veut s'en servir.

# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui calcule un point du diagramme. Elle renvoie le couple (probabilité moyenne, fréquence
# des positifs) pour les cas tels que `bas < p <= haut`. `y` et `p` sont des tableaux NumPy, et la tranche n'est
# pas vide.
#
# ??? tip "Indice"
#     Avec NumPy, l'encadrement s'écrit `(p > bas) & (p <= haut)`.
#
# ??? success "Solution"
#     On sélectionne les cas d'après leur probabilité, puis on fait deux moyennes. Celle des `y`, qui valent 0 ou
#     1, est la fréquence des positifs.


# %% tags=["hide-code"]
def point_de_fiabilite(y, p, bas, haut):
    """Probabilité moyenne et fréquence observée, dans une tranche."""
    tranche = (p > bas) & (p <= haut)
    return p[tranche].mean(), y[tranche].mean()


def milieu_de_tranche(y, p, bas, haut):
    return (bas + haut) / 2, y[(p > bas) & (p <= haut)].mean()


def ordre_inverse(y, p, bas, haut):
    tranche = (p > bas) & (p <= haut)
    return y[tranche].mean(), p[tranche].mean()


def borne_incluse(y, p, bas, haut):
    tranche = (p >= bas) & (p <= haut)
    return p[tranche].mean(), y[tranche].mean()


def autre_essai(hasard):
    n = hasard.integers(8, 16)
    y, p = hasard.integers(2, size=n), hasard.integers(21, size=n) / 20
    bas, haut = np.sort(hasard.permutation(11)[:2]) / 10
    p[:2] = (
        bas,
        haut,
    )  # un cas sur chaque borne : la tranche n'est jamais vide
    return y, hasard.permutation(p), bas, haut


verite = np.array([0, 0, 1, 0, 1, 0, 1, 1])
annonce = np.array([0.05, 0.1, 0.2, 0.4, 0.5, 0.7, 0.8, 0.95])
exercises.code(
    "point-de-fiabilite",
    point_de_fiabilite,
    inputs=[(verite, annonce, *t) for t in [(0, 0.3), (0.2, 0.5), (0.5, 1)]],
    draw=autre_essai,
    wrong=[
        (
            milieu_de_tranche,
            "L'abscisse est la moyenne des probabilités de la tranche, et non le milieu de ses bornes.",
        ),
        (
            ordre_inverse,
            "Renvoyez d'abord la probabilité moyenne, puis la fréquence observée.",
        ),
        (
            borne_incluse,
            "La borne `bas` est exclue, sans quoi un même cas compterait dans deux tranches.",
        ),
    ],
)

# %% [markdown]
# ## Noter des probabilités
#
# Pour comparer des modèles, il est commode de donner à chacun une note. Le **score de Brier** (*Brier score*)
# est la moyenne des carrés des écarts entre la probabilité et le résultat, codé 0 ou 1 :
#
# $$\text{Brier} = \frac{1}{n} \sum_{i=1}^{n} (p_i - y_i)^2.$$
#
# Vous connaissez déjà l'autre note usuelle : c'est la **perte logistique**, que l'ajustement minimise. Elle
# compte $-\ln p_i$ pour un positif et $-\ln(1 - p_i)$ pour un négatif, et fait la moyenne. Ces deux notes
# mesurent une erreur : la meilleure est donc la plus basse.
#
# Pourquoi ces formules plutôt que d'autres ? Considérez des clients dont le vrai risque est $q$, et à qui
# vous annoncez $p$. Ceux qui font défaut, en proportion $q$, comptent chacun pour $(1 - p)^2$ dans le score
# de Brier, et les autres pour $p^2$. Développons la moyenne, puis faisons apparaître un carré :
#
# $$\begin{aligned}
# & q\,(1 - p)^2 + (1 - q)\,p^2 \\
# &\quad = p^2 - 2pq + q \\
# &\quad = (p - q)^2 + q\,(1 - q).
# \end{aligned}$$
#
# Le second terme est la part du hasard, à laquelle votre annonce ne change rien. Le premier ne s'annule que pour
# $p = q$ : la meilleure stratégie est d'annoncer le vrai risque. On dit que ce score est **strictement
# propre**. La perte logistique l'est aussi. La figure montre les deux notes moyennes selon la probabilité
# annoncée, quand le vrai risque est $q = 0,2$.

# %% tags=["hide-code"]
reliability.expected_scores(0.2)

# %% [markdown]
# Les deux courbes ont leur minimum au même endroit, mais ne punissent pas de la même façon l'excès d'assurance.
# Une prédiction ne coûte jamais plus de 1 au score de Brier, alors que sa perte logistique tend vers l'infini si
# l'on déclare impossible ce qui arrive.
#
# ??? note "La preuve pour la perte logistique, et un contre-exemple"
#     La perte moyenne vaut $-q \ln p - (1 - q) \ln(1 - p)$. Sa dérivée par rapport à $p$ est
#
#     $$-\frac{q}{p} + \frac{1 - q}{1 - p} = \frac{p - q}{p\,(1 - p)}.$$
#
#     Elle est négative avant $q$ et positive après : le minimum est en $p = q$.
#
#     L'erreur absolue $|p - y|$ n'a pas cette propriété. Sa moyenne, $q + (1 - 2q)\,p$, est une fonction affine
#     de $p$. Dès que $q < 0,5$, elle est minimale en $p = 0$ : elle récompense celui qui nie le risque.

# %% tags=["hide"]
for courbe in reliability.expected_scores(0.2).marks[:2]:
    assert np.isclose(courbe["x"][np.argmin(courbe["y"])], 0.2)

pluie, meteo = np.array([1, 0, 0, 1]), np.array([0.8, 0.1, 0.6, 0.2])
brier_meteo = metrics.brier(pluie, meteo)
perte_meteo = metrics.log_loss(pluie, meteo)
carres = (meteo - pluie) ** 2
assert carres.argmax() == 3

# %% [markdown] tags=["exercise"]
# Quatre jours de suite, la météo annonce un risque de pluie de 0,8, puis 0,1, puis 0,6, puis 0,2. Il pleut le
# premier et le dernier jour seulement. Calculez le score de Brier et la perte logistique de ces prévisions.
#
# ??? tip "Indice"
#     Pour la perte logistique, notez chaque jour la probabilité donnée à ce qui est réellement arrivé. Le deuxième
#     jour, c'est 0,9.
#
# ??? success "Solution"
#     Les carrés des écarts valent {{ carres[0]:.2f }}, {{ carres[1]:.2f }}, {{ carres[2]:.2f }} et
#     {{ carres[3]:.2f }}, de moyenne {{ brier_meteo:.4f }}. Les probabilités données à ce qui est arrivé sont
#     0,8, 0,9, {{ 1 - meteo[2]:.1f }} et 0,2 ; la moyenne de leurs logarithmes, changée de signe, vaut
#     {{ perte_meteo:.4f }}. À lui seul, le dernier jour compte pour plus de la moitié de chaque note.

# %% tags=["hide-code"]
assert carres[3] > 2 * brier_meteo and -np.log(meteo[3]) > 2 * perte_meteo
exercises.numeric(
    "noter-la-meteo",
    exercises.step(
        "Score de Brier",
        brier_meteo,
        digits=4,
        wrong=[
            (
                carres.sum(),
                "C'est la somme des carrés. Divisez par le nombre de jours.",
            ),
            (
                np.abs(meteo - pluie).mean(),
                "Vous avez oublié d'élever les écarts au carré.",
            ),
            (
                np.sqrt(brier_meteo),
                "Le score de Brier se donne sans racine carrée.",
            ),
        ],
    ),
    exercises.step(
        "Perte logistique",
        perte_meteo,
        digits=2,
        wrong=[
            (
                4 * perte_meteo,
                "C'est la somme des pertes. Divisez par le nombre de jours.",
            ),
            (
                -np.log(meteo).mean(),
                r"Les jours sans pluie, la perte est $-\ln(1 - p)$.",
            ),
            (
                perte_meteo / np.log(10),
                "Prenez le logarithme népérien, et non le logarithme décimal.",
            ),
            (
                -perte_meteo,
                "Une perte est positive : changez le signe des logarithmes.",
            ),
        ],
    ),
)

# %% [markdown]
# Pour savoir si une note est bonne, il faut un repère. Le plus simple est le modèle constant, qui annonce à
# tout le monde la prévalence $\pi$. D'après le calcul précédent, avec $p = q = \pi$, son score de Brier vaut
# $\pi\,(1 - \pi)$, ce qui est déjà très peu quand les positifs sont rares. Comparons-lui notre modèle. La
# fonction `noter`, qui resservira, dresse un tableau avec une ligne par modèle.


# %%
def noter(y, annonces, titre):
    lignes = [
        [nom, p.mean(), metrics.brier(y, p), metrics.log_loss(y, p)]
        for nom, p in annonces.items()
    ]
    entete = ["Modèle", "Risque moyen", "Brier", "Perte log."]
    formats = ["", ".2%", ".4f", ".3f"]
    return tables.table(entete, lignes, formats=formats, caption=titre)


constant = np.full(len(defaut), defaut.mean())
annonces = {"Constant": constant, "Initial": risque}
noter(defaut, annonces, "Sur toute la clientèle")

# %% [markdown]
# Malgré son AUC, notre modèle initial est moins bien noté que le modèle constant ! Celui-ci est parfaitement
# calibré, mais ne distingue personne ; le nôtre distingue bien les clients, mais se trompe de niveau. Les
# deux notes jugent ces deux qualités à la fois. Un meilleur score de Brier ne prouve donc pas une meilleure
# calibration : pour juger la calibration seule, regardez le diagramme.
#
# ## Corriger l'ordonnée à l'origine
#
# Nous savons pourquoi le modèle surestime le risque. L'échantillon contient tous les défauts, mais seulement
# {{ (defaut_ech == 0).sum() }} des {{ (defaut == 0).sum() }} bons payeurs, soit un sur
# $k = {{ (defaut == 0).sum() / (defaut_ech == 0).sum():.1f }}$. Les épidémiologistes font de même dans leurs
# études **cas-témoins**, où l'on recrute séparément des malades et des personnes saines.
#
# Prenez des clients de même profil, dont le vrai risque est $q$. Leur cote, $q/(1 - q)$, est le nombre de
# défauts divisé par le nombre de bons payeurs. Si ces derniers sont tirés au hasard, sans regarder leur
# profil, l'échantillon conserve le numérateur et divise en moyenne le dénominateur par $k$. Le modèle y
# apprend donc un risque $p$ dont la cote est $k$ fois trop grande :
#
# $$\frac{p}{1 - p} = k \times \frac{q}{1 - q}.$$
#
# Prenons le logarithme des deux membres. Les cotes deviennent des logits, et le facteur $k$ un simple
# décalage, le même pour tous les profils :
#
# $$\boxed{\operatorname{logit}(q) = \operatorname{logit}(p) - \ln k}$$
#
# Si le modèle logistique convient à la clientèle, il convient donc aussi à l'échantillon, avec les mêmes pentes et les
# mêmes rapports de cotes. Seule l'ordonnée à l'origine est faussée, et il suffit de lui retrancher $\ln k$.
#
# Et si l'on ne connaît pas $k$ ? La formule encadrée vaut aussi pour tous les clients pris ensemble.
# Remplaçons-y $q$ par la prévalence $\pi$ de la population, et $p$ par la prévalence $\pi_e$ de
# l'échantillon :
#
# $$\ln k = \operatorname{logit}(\pi_e) - \operatorname{logit}(\pi).$$

# %%
ln_k = models.logit(defaut_ech.mean()) - models.logit(defaut.mean())
corrige = models.sigmoid(modele.score(X) - ln_k)

annonces["Corrigé"] = corrige
display(noter(defaut, annonces, "Sur toute la clientèle"))
charts.calibration(defaut, {"Initial": risque, "Corrigé": corrige})

# %% tags=["hide"]
k = (defaut == 0).sum() / (defaut_ech == 0).sum()
assert np.isclose(ln_k, np.log(k))
for note in (metrics.brier, metrics.log_loss):
    assert (
        note(defaut, corrige) < note(defaut, constant) < note(defaut, risque)
    )
assert np.isclose(
    metrics.brier(defaut, constant), defaut.mean() * (1 - defaut.mean())
)
apres = curves.calibration(defaut, corrige)
assert np.all(apres.observed < apres.predicted)
assert X_ech[defaut_ech == 0, 1].mean() < X[defaut == 0, 1].mean()

hasard = np.random.RandomState(0)
defauts, bons = np.flatnonzero(defaut == 1), np.flatnonzero(defaut == 0)
moyennes = []
for _ in range(200):
    temoins = hasard.choice(bons, (defaut_ech == 0).sum(), replace=False)
    tirage = np.append(defauts, temoins)
    autre = models.fit(X[tirage], defaut[tirage])
    moyennes.append(models.sigmoid(autre.score(X) - ln_k).mean())
assert abs(np.mean(moyennes) - defaut.mean()) < 0.002
pires = int(np.sum(np.array(moyennes) > corrige.mean()))
assert 1 < pires < 0.05 * len(moyennes)
ideal = next(
    d
    for d in np.arange(0, 5, 0.1)
    if models.sigmoid(scores - d).mean() < defaut.mean()
)
assert 3 < ideal < 3.5

# %% [markdown]
# Ici, $\ln k = {{ ln_k:.2f }}$, et $\beta_0$ passe de {{ modele.intercept:.2f }} à
# {{ modele.intercept - ln_k:.2f }}. Sans aucun nouvel ajustement, le risque moyen tombe à
# {{ corrige.mean():.2% }}, et le modèle bat maintenant le modèle constant sur les deux notes. La banque
# s'attend à {{ corrige.sum():.0f }} défauts au lieu de {{ risque.sum():.0f }}, pour {{ defaut.sum() }}
# observés.
#
# C'est encore {{ corrige.sum() / defaut.sum() - 1:.0% }} de trop, et les points restent sous la diagonale.
# La formule corrige le déséquilibre du tirage, mais pas ses hasards, et
# notre échantillon est malchanceux : ses bons payeurs ont des soldes plus bas que les autres. En refaisant
# {{ len(moyennes) }} fois le tirage, l'ajustement et la correction, on obtient en moyenne un risque de
# {{ np.mean(moyennes):.2% }}, tout près de la vraie prévalence. Seuls {{ pires }} de ces
# tirages surestiment le risque plus que le nôtre.

# %% tags=["hide"]
k_etude = np.exp(models.logit(0.5) - models.logit(0.02))
risque_patient = models.sigmoid(models.logit(0.8) - np.log(k_etude))

# %% [markdown] tags=["exercise"]
# Un modèle a été ajusté sur une étude cas-témoins qui compte 50 % de malades. Dans la population, la maladie touche
# 2 % des gens. Le modèle annonce 0,8 à un patient issu de cette population. Par quel facteur $k$ sa cote est-elle
# gonflée, et quel est son risque corrigé ?
#
# ??? tip "Indice"
#     Le facteur $k$ est le rapport de deux cotes : celle de la maladie dans l'étude, et celle de la maladie dans la
#     population.
#
# ??? tip "Second indice"
#     Transformez 0,8 en cote, divisez par $k$, puis revenez à une probabilité : une cote $c$ donne $c/(1 + c)$.
#
# ??? success "Solution"
#     La cote de la maladie vaut 1 dans l'étude et $2/98$ dans la population, d'où $k = {{ k_etude:.0f }}$. La
#     cote annoncée au patient, $0,8/0,2 = 4$, devient $4/{{ k_etude:.0f }}$, soit un risque de
#     $4/{{ 4 + k_etude:.0f }} = {{ risque_patient:.1% }}$. C'est bien plus que dans l'ensemble de la
#     population, mais ce patient n'est très probablement pas malade.

# %% tags=["hide-code"]
exercises.numeric(
    "cas-temoins",
    exercises.step(
        "Facteur k",
        k_etude,
        wrong=[
            (
                0.5 / 0.02,
                "C'est le rapport des deux prévalences. Il faut le rapport de leurs cotes.",
            ),
            (
                np.log(k_etude),
                r"C'est $\ln k$, ce que l'on retranche au score. On demande $k$.",
            ),
        ],
    ),
    exercises.step(
        "Risque corrigé",
        risque_patient,
        digits=1,
        percent=True,
        wrong=[
            (
                0.8 / k_etude,
                "Vous avez divisé la probabilité par $k$. C'est la cote qu'il faut diviser.",
            ),
            (
                0.8 * 0.02 / 0.5,
                "Une règle de trois ne convient pas aux probabilités. Passez par la cote.",
            ),
            (
                4 / k_etude,
                "C'est la cote corrigée. Il reste à la convertir en probabilité.",
            ),
            (
                models.sigmoid(models.logit(0.8) + np.log(k_etude)),
                "Vous avez multiplié la cote par $k$. Le modèle surestime le risque : il faut la diviser.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Recalibrer sur des données
#
# Souvent, on ignore la cause de l'écart : la clientèle a changé, ou le modèle vient d'ailleurs. Et un
# décalage ne répare pas tout. Voici deux modèles appliqués à des cas simulés, dont nous connaissons les vrais
# scores $z$. Le premier les multiplie par trois, le second les divise par trois.

# %% tags=["hide-code"]
hasard = np.random.RandomState(1)
z_vrai = hasard.normal(0, 2, 20_000)
y_simule = hasard.rand(len(z_vrai)) < models.sigmoid(z_vrai)
charts.calibration(
    y_simule,
    {
        "Trop sûr de lui": models.sigmoid(3 * z_vrai),
        "Trop timide": models.sigmoid(z_vrai / 3),
    },
    caption="Deux erreurs de pente",
)

# %% tags=["hide"]
for facteur, sens in ((3, 1), (1 / 3, -1)):
    dit, vu, _ = curves.calibration(
        y_simule, models.sigmoid(facteur * z_vrai)
    )
    assert sens * (vu[0] - dit[0]) > 0 > sens * (vu[-1] - dit[-1])
    pente = models.fit(facteur * z_vrai, y_simule).coefficients[0]
    assert abs(pente * facteur - 1) < 0.05

# %% [markdown]
# Le modèle trop sûr de lui a une courbe plus plate que la diagonale : la réalité est moins tranchée qu'il ne le dit.
# C'est la marque habituelle du **surapprentissage**, quand un modèle a pris les hasards de ses lignes pour des règles.
# Le modèle timide a une courbe trop raide. Chacun surestime le risque d'un côté et le sous-estime de l'autre.
#
# Pour **recalibrer**, on prend des données de la population visée, et l'on y ajuste une seconde régression logistique,
# dont l'unique variable est le score $z$ de la première :
#
# $$p_{\text{recalibré}} = \sigma(a + b\,z).$$
#
# C'est le principe de la méthode de Platt (*Platt scaling*). Si le modèle est déjà calibré, il n'y a rien à
# changer : on trouve $a \approx 0$ et $b \approx 1$. S'il est trop sûr de lui, la **pente de calibration**
# $b$ est inférieure à 1, ce qui resserre ses scores. S'il est timide, elle est supérieure à 1, ce qui les
# écarte. Tant que $b$ est positif, l'ordre des cas est conservé, et l'AUC aussi.
#
# Coupons la clientèle en deux moitiés de même prévalence :
# l'une pour estimer $a$ et $b$, l'autre pour juger le résultat. Notre
# correction de tout à l'heure revenait à imposer $a = -\ln k$ et $b = 1$ : les données vont-elles la
# retrouver ?

# %%
X_app, X_test, y_app, y_test = validation.split(
    X, defaut, test_size=0.5, seed=0
)
platt = models.fit(modele.score(X_app), y_app)
a, b = platt.parameters
print(f"a = {a:.2f}, b = {b:.2f}")

z = modele.score(X_test)
versions = {
    "Initial": models.sigmoid(z),
    "Corrigé": models.sigmoid(z - ln_k),
    "Recalibré": models.sigmoid(a + b * z),
}
noter(y_test, versions, "Sur la seconde moitié")

# %% tags=["hide"]
pente_basse, pente_haute = platt.intervals()[1]
briers = [metrics.brier(y_test, p) for p in versions.values()]
assert abs(y_app.mean() - y_test.mean()) < 0.0003
assert np.isclose(platt.probability(modele.score(X_app)).mean(), y_app.mean())
assert abs(versions["Recalibré"].mean() - y_test.mean()) < 0.001
assert abs(a + ln_k) < 0.4 and 0.85 < b < 1 and pente_basse < 1 < pente_haute
assert 0 < briers[1] - briers[2] < (briers[0] - briers[1]) / 20

# %% [markdown]
# La recalibration retrouve à peu près notre correction, sans rien savoir du tirage : $a = {{ a:.2f }}$ est
# voisin de $-\ln k = {{ -ln_k:.2f }}$, et la pente est proche de 1, avec un intervalle à 95 % qui va de
# {{ pente_basse:.2f }} à {{ pente_haute:.2f }}. Le risque moyen annoncé,
# {{ versions["Recalibré"].mean():.2% }}, rejoint la fréquence observée sur cette moitié,
# {{ y_test.mean():.2% }}. C'était prévisible, puisque l'ajustement impose cet accord sur la première moitié,
# qui a la même prévalence. Les notes ne gagnent plus grand-chose : le décalage avait fait l'essentiel.
#
# Une réserve : la seconde moitié n'a pas servi à recalibrer, mais tous ses clients en défaut figuraient dans
# l'échantillon du modèle initial. Dans une étude réelle, on met le jeu de test de côté avant tout ajustement.
# C'est ce que nous allons faire maintenant.
#
# ## Avec scikit-learn
#
# Ajustons un nouveau modèle sur la première moitié seulement. Pour avoir quelque chose à réparer, nous lui
# imposons une [pénalité](scikit-learn.md) beaucoup trop forte, `C=0.01`, qui tire ses coefficients vers zéro
# et le rend timide.
#
# `CalibratedClassifierCV` le recalibre par validation croisée : il ajuste le modèle sur quatre plis, puis
# applique la méthode de Platt (`method="sigmoid"`) sur le cinquième. Chaque pli jouant ce rôle à son tour, on
# obtient cinq modèles recalibrés, dont les probabilités sont réunies par une moyenne. Comparons le résultat
# au modèle pénalisé, sur la seconde moitié.

# %%
from sklearn.calibration import CalibratedClassifierCV, calibration_curve
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, log_loss

timide = LogisticRegression(C=0.01, solver="newton-cholesky", tol=1e-10)
repare = CalibratedClassifierCV(timide, method="sigmoid", cv=5)

probas = {}
for nom, estimateur in {"Pénalisé": timide, "Recalibré": repare}.items():
    p = estimateur.fit(X_app, y_app).predict_proba(X_test)[:, 1]
    brier, perte = brier_score_loss(y_test, p), log_loss(y_test, p)
    print(f"{nom:9} Brier {brier:.3f}, perte {perte:.3f}")
    probas[nom] = p

charts.calibration(y_test, probas, bins=5, caption="Sur le jeu de test")

# %% [markdown]
# Le modèle pénalisé annonce un risque moyen très juste, {{ probas["Pénalisé"].mean():.2% }}, car la pénalité
# épargne l'ordonnée à l'origine. Mais il ne donne à
# personne plus de {{ probas["Pénalisé"].max():.2f }} : avec cinq tranches, il n'en occupe qu'une, et son
# unique point, en bas à gauche, est sur la diagonale. Après recalibration, les probabilités couvrent de
# nouveau presque tout l'intervalle de 0 à 1, et les deux notes s'améliorent.
#
# Au vu de son seul point, on croirait le modèle pénalisé bien calibré : des tranches trop larges peuvent
# cacher un écart. Avec `strategy="quantile"`, `calibration_curve` forme des tranches de même effectif, ce qui
# convient mieux à une classe rare. Attention à l'ordre de ses résultats : elle renvoie d'abord les fréquences
# observées.

# %%
observe, annonce = calibration_curve(
    y_test, probas["Pénalisé"], n_bins=5, strategy="quantile"
)
print("annoncé", annonce.round(3))
print("observé", observe.round(3))

# %% tags=["hide"]
assert abs(probas["Pénalisé"].mean() - y_test.mean()) < 0.001
assert np.isclose(timide.predict_proba(X_app)[:, 1].mean(), y_app.mean())
assert probas["Pénalisé"].max() < 0.2 and probas["Recalibré"].max() > 0.9
for note in (brier_score_loss, log_loss):
    assert note(y_test, probas["Recalibré"]) < note(
        y_test, probas["Pénalisé"]
    )
assert np.all(observe[:-1] < annonce[:-1]) and observe[-1] > 2 * annonce[-1]

# %% [markdown]
# Cette fois, la timidité du modèle pénalisé apparaît :
# il surestime le risque des quatre premiers groupes, et annonce {{ annonce[-1]:.0% }} au dernier, où l'on observe
# {{ observe[-1]:.0% }} de défauts.
#
# Quand les deux paramètres $a$ et $b$ ne suffisent pas à redresser le diagramme, `method="isotonic"` remplace
# la sigmoïde par une fonction croissante quelconque, en escalier. Cette **régression isotonique** est plus
# souple, mais demande bien plus de données. Aucune des deux méthodes n'apprend au modèle à mieux distinguer
# les clients, et aucune ne corrige la prévalence si les lignes de recalibration sont elles-mêmes tirées d'un
# échantillon où les défauts sont surreprésentés.

# %% [markdown] tags=["exercise"]
# Sur un grand jeu de test, un modèle annonce 0,1 à un groupe de clients, dont deux sur dix font défaut. Il annonce 0,9 à
# un autre groupe, dont six sur dix font défaut. Quel remède lui convient ?
#
# ??? tip "Indice"
#     Placez les deux points sur un diagramme de fiabilité. Sont-ils du même côté de la diagonale ?
#
# ??? success "Solution"
#     Le premier risque est sous-estimé et le second surestimé : le modèle est trop sûr de lui. Il faut
#     resserrer ses scores. En divisant l'écart entre les logits des deux fréquences observées par l'écart
#     entre ceux des deux annonces, on trouve la pente
#     $b = {{ (models.logit(0.6) - models.logit(0.2)) / (models.logit(0.9) - models.logit(0.1)):.2f }}$.

# %% tags=["hide-code"]
exercises.choice(
    "quel-remede",
    right=[
        (
            "Le recalibrer, avec une pente inférieure à 1.",
            "Ses probabilités sont trop extrêmes des deux côtés : il faut les rapprocher.",
        )
    ],
    wrong=[
        (
            "Le recalibrer, avec une pente supérieure à 1.",
            "Cela écarterait encore les deux probabilités, qui sont déjà trop extrêmes.",
        ),
        (
            "Baisser seulement son ordonnée à l'origine.",
            "Tous les risques baisseraient, y compris celui du premier groupe, déjà sous-estimé.",
        ),
        (
            "Relever seulement son seuil de décision.",
            "Le seuil change les décisions, mais laisse les probabilités telles quelles.",
        ),
    ],
)

# %% [markdown] tags=["exercise"]
# Vous corrigez l'ordonnée à l'origine d'un modèle ajusté sur une étude cas-témoins, puis vous le jugez de nouveau sur la
# population. Qu'est-ce qui peut avoir changé ?
#
# ??? tip "Indice"
#     Pour chaque réponse, demandez-vous de quoi elle dépend : des pentes, de l'ordre des cas, ou de la valeur
#     des probabilités ?
#
# ??? success "Solution"
#     Toutes les probabilités baissent, mais leur ordre est conservé. Ce qui ne dépend que de l'ordre ou des
#     pentes reste donc identique. Ce qui dépend de la valeur des probabilités peut changer, y compris les
#     décisions prises à un seuil fixé. C'est avec les probabilités corrigées qu'il faut employer la formule
#     du [meilleur seuil](seuil.md).

# %% tags=["hide-code"]
exercises.choice(
    "ce-qui-change",
    right=[
        (
            "Le score de Brier.",
            "Il compare la valeur de chaque probabilité au résultat.",
        ),
        (
            "Le rappel au seuil de 0,5.",
            "Les probabilités baissent : moins de cas atteignent ce seuil.",
        ),
        (
            "Le risque moyen annoncé.",
            "Toutes les probabilités ont baissé, donc leur moyenne aussi.",
        ),
    ],
    wrong=[
        (
            "L'aire sous la courbe ROC.",
            "Elle ne dépend que de l'ordre des cas, qui est conservé.",
        ),
        (
            "Les rapports de cotes des variables.",
            "Ils ne dépendent que des pentes, auxquelles vous n'avez pas touché.",
        ),
    ],
)

# %% [markdown]
# ## À retenir
#
# - Un modèle est calibré quand ses probabilités correspondent aux fréquences observées. Une bonne AUC ne le garantit pas.
# - Le diagramme de fiabilité se trace sur des lignes nouvelles, issues de la population visée. Sous la diagonale, le
#   risque est surestimé.
# - Le score de Brier et la perte logistique récompensent l'annonce du vrai risque. Comparez-les à ceux du modèle constant.
# - Ne garder qu'un négatif sur $k$, au hasard, ajoute $\ln k$ à l'ordonnée à l'origine. Si vous connaissez $k$ ou la
#   vraie prévalence, vous pouvez annuler ce décalage.
# - Quand la cause de l'écart est inconnue, recalibrez sur des lignes de la population visée qui n'ont pas servi à
#   l'ajustement, et jugez le résultat sur d'autres encore.
