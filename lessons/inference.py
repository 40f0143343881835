# ---
# givens: [95 %, 5 %, 1.96, 0.02, 0.05, 20 %, 50 %, 80 %, 0.40, 0.15, 4.1, 4.2, 4.3]
# ---

# %% [markdown]
# # Lire un modèle avec statsmodels
#
# *Objectif : dire ce que signifie un coefficient, avec quelle marge d'erreur on le connaît, et si le
# modèle tient debout. Prérequis : les [rapports de cotes](sigmoide.md) et la
# [vraisemblance](vraisemblance.md).*
#
# Une banque sait qu'un solde de carte de crédit élevé annonce un défaut de paiement. Le revenu du
# client lui apprend-il quelque chose de plus ? Ajustons un modèle sur l'échantillon de crédit. Les
# données sont simulées, la classe positive est le défaut, et les montants sont en milliers de dollars.

# %%
import numpy as np

from logitlab import datasets, models

X, y = datasets.load("default_sample", ["income", "balance"])
modele = models.fit(X, y)
modele.parameters.round(4)

# %% [markdown]
# Après l'ordonnée à l'origine vient le coefficient du revenu, {{ modele.coefficients[0]:.4f }}. Il n'est
# pas nul, mais avec {{ len(y) }} autres clients, nous aurions trouvé une autre valeur. Est-ce un véritable
# lien, ou le hasard du tirage ? C'est à ce genre de question que répond l'**inférence**.
#
# ## Et si l'on refaisait l'étude ?
#
# Plaçons-nous dans un monde dont nous connaissons les vrais coefficients. Une étude consiste à choisir des
# clients au hasard, à simuler leurs défauts selon le modèle, puis à estimer le coefficient du revenu. La
# figure en montre quarante. Chaque point est une estimation, et son trait couvre l'intervalle des valeurs
# que l'étude juge plausibles. Que trouvent ces études quand le revenu n'a aucun effet ? Et quand il en a
# un, le voient-elles toujours ?

# %% tags=["hide-code"]
from logitlab import exercises
from logitlab.display.axis import Axis
from logitlab.explore import choice, explorable
from logitlab.figures import inference

TAILLES = (200, 800, 3200)
EFFETS = (0, 0.02)


def une_etude(hasard, n, effet):
    clients = X[hasard.randint(len(X), size=n)]
    retouche = effet - modele.coefficients[0]
    z = modele.score(clients) + retouche * (clients[:, 0] - X[:, 0].mean())
    defauts = hasard.uniform(size=n) < models.sigmoid(z)
    return models.fit(clients, defauts).intervals()[1]


hasard = np.random.RandomState(0)
etudes = {
    (n, effet): np.array([une_etude(hasard, n, effet) for _ in range(40)])
    for n in TAILLES
    for effet in EFFETS
}


def contiennent(intervalles, valeur):
    return (intervalles[:, 0] <= valeur) & (valeur <= intervalles[:, 1])


@explorable(
    effet=choice("Vrai coefficient", EFFETS, value=0.02),
    n=choice("Clients par étude", TAILLES, value=800),
)
def repetitions(effet, n):
    intervalles = etudes[n, effet]
    axe = Axis("Coefficient du revenu", (-0.12, 0.14))
    return (
        inference.repeated_intervals(intervalles, effet, axis=axe),
        f"Intervalles qui contiennent la vraie valeur : **{contiennent(intervalles, effet).sum()}** sur 40. "
        f"Intervalles qui excluent zéro : **{(~contiennent(intervalles, 0)).sum()}** sur 40.",
    )


repetitions

# %% tags=["hide"]
couverture = np.mean([contiennent(i, e) for (_, e), i in etudes.items()])
largeurs = [np.diff(etudes[n, 0.02]).mean() for n in TAILLES]
detections = (~contiennent(etudes[800, 0.02], 0)).sum()
assert abs(couverture - 0.95) < 0.03 and 12 < detections < 30
assert np.allclose(np.divide(largeurs[:-1], largeurs[1:]), 2, atol=0.2)
assert all(i.min() > -0.12 and i.max() < 0.14 for i in etudes.values())

# %% [markdown]
# Les estimations se dispersent autour de la vraie valeur : même quand le revenu n'a aucun effet, on ne
# trouve pas exactement zéro. L'écart type des estimations s'appelle l'**erreur type** (*standard
# error*). Il faut quatre fois plus de clients pour la diviser par deux. Et un effet réel peut passer
# inaperçu : quand le vrai coefficient vaut 0,02, seules {{ detections }} de nos 40 études de 800 clients
# donnent un intervalle qui exclut zéro.
#
# En pratique, on ne dispose que d'une étude. Comment connaître alors l'erreur type ? En regardant la forme
# de la vraisemblance autour de son maximum. Si le sommet est pointu, les coefficients voisins conviennent
# nettement moins bien, et l'estimation est précise. S'il est plat, beaucoup de valeurs conviennent presque
# aussi bien. L'incertitude se lit donc dans la courbure, c'est-à-dire dans la hessienne. Celle de
# $-\ell = nJ$ vaut $X^\top W X$.
#
# Notons $\hat\beta$ les coefficients estimés, pour les distinguer des vrais. Nous admettrons que, sur un
# grand échantillon, $\hat\beta$ suit à peu près une loi normale centrée sur $\beta$, dont la matrice de
# covariance est l'inverse de cette hessienne :
#
# $$\operatorname{Var}(\hat\beta) \approx (X^\top W X)^{-1}.$$
#
# Comme dans la leçon précédente, $X$ inclut une colonne de 1, et la matrice diagonale $W$ porte les poids
# $p_i(1 - p_i)$. La diagonale de la matrice de covariance contient la variance de chaque estimation, dont
# la racine carrée est l'erreur type. Celle-ci grandit quand une classe est rare, ou quand deux
# variables sont si corrélées que leurs effets se démêlent mal.

# %%
p = modele.probability(X)
X1 = np.column_stack([np.ones(len(y)), X])
covariance = np.linalg.inv((X1.T * p * (1 - p)) @ X1)
erreurs_types = np.sqrt(np.diag(covariance))
erreurs_types.round(4)

# %% [markdown]
# L'erreur type du revenu est la deuxième : {{ erreurs_types[1]:.4f }}. Or une variable normale tombe 95
# fois sur 100 à moins de 1,96 écart type de sa moyenne. L'estimation est donc, environ 95 fois sur 100, à moins de
# 1,96 erreur type de la vraie valeur. D'où l'**intervalle de confiance** à 95 %, celui que dessinent les
# traits de la figure :
#
# $$\boxed{\hat\beta_j \pm 1,96 \times \text{erreur type}}$$
#
# Pour le revenu, cela donne ${{ modele.coefficients[0]:.4f }} \pm {{ 1.96 * erreurs_types[1]:.4f }}$.
# Les 95 % sont le taux de réussite de la méthode, à la longue. Sur quarante études, le compte fluctue ; sur
# les {{ 40 * len(etudes) }} que réunissent tous les réglages de la figure, {{ couverture:.1% }} des
# intervalles contiennent la vraie valeur. Devant un seul intervalle, on ne peut pas savoir s'il la
# contient.
#
# ## Le résumé, ligne par ligne
#
# statsmodels fait tous ces calculs. Il lit un tableau pandas et une **formule** : à gauche du `~`, la
# variable à expliquer, codée 0 ou 1 ; à droite, les variables explicatives. L'ordonnée à l'origine est
# ajoutée d'office.

# %%
import pandas as pd
import statsmodels.formula.api as smf

credit = pd.DataFrame(datasets.columns("default_sample"))
resultat = smf.logit("default ~ income + balance", credit).fit(disp=0)
resultat.summary()

# %% tags=["hide"]
assert np.allclose(resultat.bse, erreurs_types)
assert np.allclose(resultat.params, modele.parameters)
assert resultat.mle_retvals["converged"] and resultat.cov_type == "nonrobust"
assert 0.01 < resultat.pvalues["income"] < 0.05
assert resultat.pvalues["balance"] < 0.0005 and resultat.llr_pvalue < 1e-100
assert not hasattr(resultat, "rsquared") and not resultat.use_t
b, bornes = resultat.params, resultat.conf_int()

# %% [markdown]
# Regardez d'abord `converged` : s'il ne vaut pas `True`, l'algorithme n'a pas atteint le maximum, et le
# reste ne s'interprète pas. Le tableau du bas consacre ensuite une ligne à chaque coefficient. Lisons celle
# du revenu, `income`.
#
# - `coef` est l'estimation. À solde égal, mille dollars de revenu en plus ajoutent {{ b["income"]:.4f }} au
#   logit du défaut.
# - `std err` est l'erreur type, celle que nous venons de calculer.
# - `z` est leur quotient : l'estimation se trouve à {{ resultat.tvalues["income"]:.2f }} erreurs types de zéro.
#   Juger un coefficient sur ce quotient, c'est faire un **test de Wald**. Ce `z` n'a rien à voir avec le
#   score $z$ d'un client.
# - `P>|z|` est la **p-valeur** (*p-value*). Si le vrai coefficient était nul, environ {{ resultat.pvalues["income"]:.1% }}
#   des études donneraient un `z` au moins aussi éloigné de zéro. Sous 5 %, l'usage est de dire le
#   coefficient **significatif**. Le `0.000` du solde est un arrondi.
# - Les deux dernières colonnes bornent l'intervalle de confiance à 95 %. Il exclut zéro exactement quand la
#   p-valeur est inférieure à 5 %.
#
# La p-valeur n'est pas la probabilité que le coefficient soit nul, et elle ne mesure pas la taille de
# l'effet.
#
# Le tableau du haut décrit le modèle dans son ensemble, sur ses lignes d'ajustement.
#
# - `No. Observations` compte les lignes, `Df Model` les coefficients autres que l'ordonnée à l'origine, et
#   `Df Residuals` les lignes moins tous les coefficients, soit ${{ len(y) }} - {{ len(b) }}$.
# - `MLE` désigne le maximum de vraisemblance, et `nonrobust` les erreurs types tirées de la hessienne.
# - `Log-Likelihood` est la log-vraisemblance atteinte, $\ell = {{ resultat.llf:.2f }}$.
# - `LL-Null` est celle du modèle nul, qui annonce le même risque à tous : $\ell_0 = {{ resultat.llnull:.2f }}$.
# - `Pseudo R-squ.` est le **pseudo-R² de McFadden**, $1 - \ell / \ell_0 = {{ resultat.prsquared:.4f }}$. Le modèle
#   réduit la perte logistique de {{ resultat.prsquared:.0% }} par rapport au modèle nul.
# - `LLR p-value` est la p-valeur du test global. Si aucune variable n'avait d'effet, la quantité
#   $2(\ell - \ell_0)$ suivrait à peu près une loi connue, la loi du $\chi^2$ (« khi-deux »), et vaudrait
#   ici {{ resultat.df_model:.0f }} en moyenne. Elle atteint {{ resultat.llr:.2f }} : au moins une des
#   variables est liée au défaut.
#
# !!! warning "Erreur fréquente"
#     Lire ce résumé comme celui d'une régression linéaire. Il n'y a ici ni R², ni test F de Fisher, ni test
#     t de Student. Le pseudo-R² n'est pas une part de variance expliquée. Quant aux tests F et t, ils
#     servent quand on doit estimer la variance des résidus. Ici, la variance de $y$ se déduit de $p$ : le
#     $\chi^2$ remplace donc le F, et la loi normale remplace le t. L'attribut `tvalues` de
#     statsmodels contient, malgré son nom, les `z`.

# %% [markdown] tags=["exercise"]
# Un collègue commente ce résumé dans un rapport. Laquelle de ses phrases pouvez-vous garder ?
#
# ??? tip "Indice"
#     Que suppose-t-on pour calculer une p-valeur ? Et quels outils sont propres à la régression linéaire ?
#
# ??? success "Solution"
#     Seule la phrase qui commence par « Si » est juste : la p-valeur dit à quel point les données seraient
#     surprenantes sans effet du revenu. Le R² et le F viennent des moindres carrés, qui ne servent pas ici.

# %% tags=["hide-code"]
from frenchtext import number

exercises.choice(
    "lire-le-resume",
    right=[
        (
            "Si le revenu n'apportait rien, un `z` aussi loin de zéro serait rare.",
            "C'est ce que dit une petite p-valeur.",
        )
    ],
    wrong=[
        (
            f"Le revenu et le solde expliquent {number(resultat.prsquared, '.0%')} de la variance des défauts.",
            "Le pseudo-R² compare deux log-vraisemblances. Ce n'est pas une part de variance.",
        ),
        (
            "Le test F montre que le modèle fait mieux que le modèle nul.",
            "La conclusion est juste, mais il n'y a pas de F ici : le test global emploie la loi du $\\chi^2$.",
        ),
        (
            f"Il y a {number(resultat.pvalues['income'], '.0%')} de chances que le coefficient du revenu soit nul.",
            "La p-valeur suppose le coefficient nul. Elle ne donne pas la probabilité de cette hypothèse.",
        ),
    ],
)

# %% [markdown]
# ## Des rapports de cotes lisibles
#
# Ajouter $\Delta$ à la variable $x_j$, les autres restant fixes, ajoute $\beta_j \Delta$ au logit, donc
# multiplie la cote par $e^{\beta_j \Delta}$. Pour une unité de solde, soit mille dollars, ce rapport de
# cotes vaut {{ np.exp(b["balance"]):.0f }}, ce qui ne parle à personne. Choisissons des pas
# ordinaires : 10 000 dollars de revenu, 100 dollars de solde. Les bornes de l'intervalle, que donne
# `conf_int()`, subissent la même transformation : on les multiplie par le pas, puis on prend
# l'exponentielle.


# %%
def rapport_de_cotes(variable, pas):
    coef = resultat.params[variable]
    bas, haut = resultat.conf_int().loc[variable]
    effet = pd.Series({"rapport": coef, "bas": bas, "haut": haut})
    return np.exp(pas * effet)


du_revenu = rapport_de_cotes("income", 10)
du_solde = rapport_de_cotes("balance", 0.1)
pd.DataFrame({"revenu": du_revenu, "solde": du_solde}).round(2)

# %% tags=["hide"]
assert 1 < du_revenu["bas"] < 1.05
assert (
    du_solde["haut"] - du_solde["rapport"]
    > du_solde["rapport"] - du_solde["bas"]
)
clientele = pd.DataFrame(datasets.columns("default"))
clientele[["income", "balance"]] /= 1000
sans_statut = smf.logit("default ~ income + balance", clientele).fit(disp=0)
assert sans_statut.params["Intercept"] < bornes.loc["Intercept", 0]
assert sans_statut.params.between(bornes[0], bornes[1]).iloc[1:].all()
assert sans_statut.prsquared < resultat.prsquared - 0.1

# %% [markdown]
# À revenu égal, 100 dollars de solde en plus multiplient la cote de défaut par
# {{ du_solde["rapport"]:.2f }}, avec un intervalle de {{ du_solde["bas"]:.2f }} à
# {{ du_solde["haut"]:.2f }}. C'est bien la cote qui est multipliée, et non la probabilité. Pour 10 000
# dollars de revenu, l'intervalle va de {{ du_revenu["bas"]:.2f }} à {{ du_revenu["haut"]:.2f }} : comme
# l'absence d'effet correspond à un rapport de 1, les données s'accordent aussi bien avec un effet
# négligeable qu'avec un effet notable.
#
# L'ordonnée à l'origine, {{ b["Intercept"]:.4f }}, est le logit d'un client sans revenu ni solde. Ne
# l'interprétez pas ici : l'échantillon a gardé tous les défauts et tiré au sort une partie des bons payeurs.
# Un tel tirage [relève l'ordonnée à l'origine](calibration.md) sans fausser les rapports de cotes. Il flatte
# ici le pseudo-R², qui tombe à {{ sans_statut.prsquared:.2f }} sur toute la clientèle.

# %% [markdown] tags=["exercise"]
# Dans une étude médicale, le coefficient de l'âge, compté en décennies, vaut 0,40, avec une erreur type
# de 0,15. Donnez le rapport de cotes pour vingt ans de plus, puis la borne basse de son intervalle à
# 95 %.
#
# ??? tip "Indice"
#     Construisez l'intervalle du coefficient, multipliez par le pas, et prenez l'exponentielle en dernier.
#
# ??? success "Solution"
#     Vingt ans font deux décennies, d'où $e^{2 \times 0,40} = {{ np.exp(2 * 0.4):.2f }}$. La borne basse du
#     coefficient est $0,40 - 1,96 \times 0,15 = {{ 0.4 - 1.96 * 0.15:.3f }}$, et celle du rapport de cotes
#     $e^{2 \times {{ 0.4 - 1.96 * 0.15:.3f }}} = {{ np.exp(2 * (0.4 - 1.96 * 0.15)):.2f }}$.

# %% tags=["hide-code"]
marge = 1.96 * 0.15
exercises.numeric(
    "vingt-ans",
    exercises.step(
        "Rapport de cotes",
        np.exp(2 * 0.4),
        digits=2,
        wrong=[
            (np.exp(0.4), "C'est le rapport pour dix ans."),
            (
                2 * np.exp(0.4),
                "Deux pas multiplient deux fois la cote : le rapport s'élève au carré, il ne double pas.",
            ),
            (
                2 * 0.4,
                "C'est l'écart entre les logits. Prenez son exponentielle.",
            ),
        ],
    ),
    exercises.step(
        "Borne basse",
        np.exp(2 * (0.4 - marge)),
        digits=2,
        wrong=[
            (
                np.exp(2 * 0.4 - marge),
                "La marge d'erreur doit, elle aussi, être multipliée par le pas.",
            ),
            (
                np.exp(2 * 0.4) - marge,
                "La marge s'applique au coefficient, avant l'exponentielle.",
            ),
            (np.exp(0.4 - marge), "C'est la borne pour dix ans."),
        ],
    ),
)

# %% [markdown]
# ## Comparer deux modèles emboîtés
#
# Deux modèles sont **emboîtés** (*nested*) quand le petit s'obtient en annulant des coefficients du grand.
# Sur les mêmes lignes, le grand a toujours une vraisemblance au moins égale, même si ses variables
# supplémentaires sont du bruit. Le **test du rapport de vraisemblance** indique si le gain de vraisemblance
# est trop grand pour venir du seul hasard. Si les vraies valeurs des $q$ coefficients ajoutés sont nulles,
# la quantité
#
# $$G = 2\,(\ell_{\text{grand}} - \ell_{\text{petit}})$$
#
# suit à peu près la loi du $\chi^2$ à $q$ degrés de liberté. C'est la loi d'une somme de $q$ carrés de
# variables normales centrées réduites indépendantes, et sa moyenne est $q$. La p-valeur est la probabilité
# qu'une telle somme dépasse le $G$ observé, et `chi2.sf` la calcule.
#
# Le test global du résumé comparait ainsi notre modèle au modèle nul. Comparons-le maintenant au modèle
# sans revenu. L'attribut `llf` contient $\ell$.

# %%
from scipy.stats import chi2


def ajuster(variables, donnees):
    return smf.logit(f"default ~ {variables}", donnees).fit(disp=0)


def comparer(petit, grand):
    G = 2 * (grand.llf - petit.llf)
    q = grand.df_model - petit.df_model
    print(f"G = {G:.2f}, q = {q:.0f}, p-valeur = {chi2.sf(G, q):.3f}")


solde_seul = ajuster("balance", credit)
comparer(solde_seul, resultat)


# %% tags=["hide"]
def p_valeur(petit, grand):
    return chi2.sf(
        2 * (grand.llf - petit.llf), grand.df_model - petit.df_model
    )


assert (
    abs(p_valeur(solde_seul, resultat) - resultat.pvalues["income"]) < 0.005
)
assert resultat.aic < solde_seul.aic

# %% [markdown]
# La p-valeur, {{ p_valeur(solde_seul, resultat):.3f }}, est proche de celle de Wald : le revenu apporte
# un peu d'information. Sur un petit échantillon, ce test est en général le plus fiable des deux.
#
# La quantité $-2\ell$ s'appelle la **déviance**, si bien que $G$ est une baisse de déviance. Le critère
# d'Akaike, ou **AIC**, ajoute à la déviance un prix de 2 par coefficient : il vaut $-2\ell + 2k$ pour $k$
# coefficients. On préfère le modèle dont l'AIC est le plus petit. Ce critère compare aussi des modèles qui
# ne sont pas emboîtés, pourvu qu'ils soient ajustés sur les mêmes lignes.
# L'attribut `aic` vaut ici {{ resultat.aic:.1f }} avec le revenu et {{ solde_seul.aic:.1f }} sans lui.

# %% [markdown] tags=["exercise"]
# Un modèle à 3 coefficients a une log-vraisemblance de $-120$. On lui ajoute 4 variables qui décrivent la
# région du client, et la log-vraisemblance passe à $-117$. Calculez $G$, puis la variation de l'AIC, avec
# son signe. Faut-il garder la région ?
#
# ??? tip "Indice"
#     Combien de coefficients le grand modèle a-t-il ? Calculez son AIC, puis retranchez celui du petit.
#
# ??? success "Solution"
#     $G = 2 \times (120 - 117) = {{ 2 * (120 - 117) }}$. Quatre variables inutiles donneraient déjà 4 en
#     moyenne, et la p-valeur vaut {{ chi2.sf(2 * (120 - 117), 4):.2f }}. L'AIC passe de {{ 2 * 120 + 2 * 3 }} à
#     {{ 2 * 117 + 2 * 7 }} : il se dégrade. Rien n'invite à garder la région.

# %% tags=["hide-code"]
gain = 120 - 117
exercises.numeric(
    "emboites",
    exercises.step(
        "G",
        2 * gain,
        wrong=[
            (gain, "Il manque le facteur 2."),
            (
                -2 * gain,
                "Retranchez le petit modèle du grand : $G$ n'est jamais négatif.",
            ),
        ],
    ),
    exercises.step(
        "Variation de l'AIC",
        2 * 4 - 2 * gain,
        wrong=[
            (
                -2 * gain,
                "C'est la variation de la déviance. Ajoutez le prix des nouveaux coefficients.",
            ),
            (
                4 - 2 * gain,
                "Chaque coefficient coûte 2. Retranchez bien l'AIC du petit modèle de celui du grand.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Les étudiants sont-ils de mauvais payeurs ?
#
# Passons à la clientèle entière, avec le solde en dollars et le revenu en milliers de dollars. La
# colonne `student` vaut 1 pour un étudiant. Les trois modèles suivants sont ceux des tableaux 4.1 à 4.3
# du manuel *An Introduction to Statistical Learning*, d'où viennent ces données.

# %%
tous = pd.DataFrame(datasets.columns("default"))
tous["income"] = tous["income"] / 1000

par_solde = ajuster("balance", tous)
par_statut = ajuster("student", tous)
complet = ajuster("balance + income + student", tous)

trois = {"solde": par_solde, "statut": par_statut, "complet": complet}
coefficients = pd.DataFrame({nom: m.params for nom, m in trois.items()})
# Quatre décimales, et des cases vides à la place des NaN.
coefficients.map("{:.4f}".format, na_action="ignore").fillna("")

# %% tags=["hide"]
brut, ajuste = par_statut.params["student"], complet.params["student"]
groupes = tous.groupby("student").mean()
assert ajuste < 0 < brut
assert max(par_statut.pvalues["student"], complet.pvalues["student"]) < 0.01
assert groupes.balance[1] > groupes.balance[0]

# %% [markdown]
# Chaque colonne est un modèle, et une case vide signale une variable qu'il n'utilise pas. Avec le solde
# seul, le logit part de {{ par_solde.params["Intercept"]:.4f }} et gagne
# {{ par_solde.params["balance"]:.4f }} par dollar. Ce coefficient ne paraît minuscule qu'à cause de
# l'unité : il vaut {{ 1000 * par_solde.params["balance"]:.1f }} par millier de dollars.
#
# La surprise vient de `student`. Seul, son coefficient vaut {{ brut:+.4f }} :
# {{ groupes.default[1]:.1% }} des étudiants font défaut, contre {{ groupes.default[0]:.1% }} des autres
# clients. À côté du solde et du revenu, il vaut {{ ajuste:.4f }}. Le signe s'est inversé, et les deux
# coefficients sont significatifs. Deux figures expliquent ce retournement ; la première vient du modèle
# qui ne garde que le solde et le statut.

# %% tags=["hide-code"]
STATUTS = ("Non-étudiants", "Étudiants")
axe_solde = Axis("Solde (dollars)", (0, 2800), ticks=(0, 1000, 2000))
soldes, statuts, defauts = (
    tous[nom].to_numpy() for nom in ("balance", "student", "default")
)
display(
    inference.risk_by_group(
        soldes, statuts, defauts, names=STATUTS, axis=axe_solde
    ),
    inference.distribution_by_group(
        soldes, statuts, names=STATUTS, axis=axe_solde
    ),
)

# %% tags=["hide"]
assert (
    sans_statut.pvalues["income"] < 0.001 and complet.pvalues["income"] > 0.5
)
assert groupes.income[1] < groupes.income[0] / 2
assert ajuster("balance + student", tous).conf_int().loc["student", 1] < 0
graves, legers = np.diff(models.logit(np.array([0.2, 0.5, 0.8])))
assert np.isclose(graves, legers)
assert 0 < models.logit(0.65) - models.logit(0.35) < graves

# %% [markdown]
# À solde égal, un étudiant est moins risqué qu'un autre client. Mais les étudiants ont des soldes plus
# élevés, {{ groupes.balance[1]:.0f }} dollars en moyenne contre {{ groupes.balance[0]:.0f }}, et se
# trouvent donc plus souvent là où la courbe monte. Quand le solde est absent du modèle, `student` endosse
# son effet. Le solde est lié à la fois à la variable étudiée, le statut, et à la cible, le défaut : on dit
# que c'est un **facteur de confusion** (*confounder*).
#
# Les deux coefficients sont justes, mais ils ne répondent pas à la même question : **un coefficient
# compare des clients qui ont les mêmes valeurs pour les autres variables du modèle**. Aucun ne prouve
# une relation de cause à effet. Il se peut, par exemple, que la vie étudiante fasse grimper le solde. Le
# solde serait alors un intermédiaire plutôt qu'un facteur de confusion, et raisonner à solde égal cacherait une
# partie de l'effet du statut. Ces données ne permettent pas d'en décider.
#
# Voilà qui éclaire notre première question. À côté du seul solde, le revenu est significatif sur toute
# la clientèle, comme sur l'échantillon. Mais dans le modèle complet, sa p-valeur monte à
# {{ complet.pvalues["income"]:.2f }}. Les étudiants gagnent moins de la moitié de ce que gagnent les
# autres : le revenu servait surtout à les reconnaître. Une fois le statut connu, on ne lui trouve plus
# d'effet, ce qui ne prouve pas que cet effet soit exactement nul.
#
# ??? note "Un coefficient peut changer sans aucune confusion"
#     Un traitement, attribué au hasard, fait passer les guérisons de 20 % à 50 % chez les cas graves, et de
#     50 % à 80 % chez les cas légers, qui sont aussi nombreux. Dans chaque groupe, le rapport de cotes vaut
#     {{ np.exp(models.logit(0.8) - models.logit(0.5)):.0f }}. Sur l'ensemble, les guérisons passent de
#     {{ (0.2 + 0.5) / 2:.0% }} à {{ (0.5 + 0.8) / 2:.0% }}, soit un rapport de
#     {{ np.exp(models.logit((0.5 + 0.8) / 2) - models.logit((0.2 + 0.5) / 2)):.2f }}. Contrairement à ce qui se
#     passe en régression linéaire, ajouter une variable utile tend donc à éloigner un coefficient de zéro, même si
#     elle est indépendante de la première. Ce phénomène ne peut pas inverser un signe.

# %% [markdown] tags=["exercise"]
# La banque hésite entre deux clients, dont un seul est étudiant. Lundi, elle ne sait rien d'autre.
# Mardi, elle apprend qu'ils ont le même solde et le même revenu. Lequel doit-elle juger le plus
# risqué ?
#
# ??? tip "Indice"
#     Pour chaque jour, prenez le modèle qui contient exactement ce que la banque sait.
#
# ??? success "Solution"
#     Lundi, le statut renseigne sur le solde, qu'elle ignore : la cote de l'étudiant est multipliée par
#     {{ np.exp(brut):.2f }}. Mardi, la comparaison se fait à solde et à revenu égaux : sa cote est multipliée par
#     {{ np.exp(ajuste):.2f }}.

# %% tags=["hide-code"]
exercises.choice(
    "lundi-mardi",
    right=[
        (
            "L'étudiant lundi, l'autre client mardi.",
            "Chaque coefficient vaut pour les informations que contient son modèle.",
        )
    ],
    wrong=[
        (
            "L'étudiant, lundi comme mardi.",
            "Les étudiants font plus souvent défaut parce que leurs soldes sont plus élevés. Mardi, cet écart a disparu.",
        ),
        (
            "L'autre client, lundi comme mardi.",
            "Le coefficient négatif ne vaut qu'à solde égal. Lundi, rien ne dit que les soldes sont égaux.",
        ),
        (
            "L'autre client lundi, l'étudiant mardi.",
            "Vous avez échangé les modèles : le coefficient est positif quand `student` est seul.",
        ),
    ],
)

# %% [markdown]
# ## Vérifier le modèle
#
# Intervalles et p-valeurs supposent des lignes indépendantes, assez de cas dans la classe la plus rare, un
# ajustement sans pénalité, et une formule correcte, choisie avant de regarder les résultats. Ils ne
# supposent pas que les variables suivent une loi normale.
#
# ### Le logit est-il linéaire ?
#
# Découpons une variable en tranches, et calculons dans chacune le logit de la proportion de positifs.
# Si le modèle à une variable convient, les points s'alignent, à leur marge d'erreur près. La première figure
# montre le solde, à partir de 800 dollars car les défauts sont presque absents en dessous. La seconde
# montre une mesure tirée de [données réelles](../donnees.md) : le dioxyde de soufre libre de vins blancs, où la classe positive
# est celle des vins médiocres.

# %% tags=["hide-code"]
soufre, mediocre = datasets.load("wine", ["free_sulfur_dioxide"])
soufre = soufre[:, 0]
TRANCHES = np.array([0, 8, 14, 20, 28, 36, 46, 60, 75, 300])
display(
    inference.empirical_logits(
        soldes,
        defauts,
        np.array([*range(800, 2201, 200), 2700]),
        label="Solde (dollars)",
        caption="Défauts : une droite convient",
    ),
    inference.empirical_logits(
        soufre,
        mediocre,
        TRANCHES,
        label="Dioxyde de soufre libre (mg/L)",
        caption="Vins médiocres : une droite ne convient pas",
    ),
)

# %% [markdown]
# Pour le solde, les points suivent la droite. Pour les vins, le risque baisse puis remonte, et aucune
# droite ne peut le suivre. Pour courber le logit, on peut ajouter au modèle le carré ou le
# logarithme de la variable. Le même procédé fournit un test : ajoutons le carré du solde, compté de nouveau en milliers de
# dollars, et comparons les modèles emboîtés. Dans une formule, un calcul s'écrit à l'intérieur de `I(...)`.

# %%
tous["solde"] = tous["balance"] / 1000
simple = ajuster("solde + student", tous)
courbe = ajuster("solde + I(solde**2) + student", tous)
comparer(simple, courbe)

# %% [markdown]
# $G$ est presque nul et la p-valeur est grande : ce test ne décèle aucune courbure.
#
# ### Faut-il une interaction ?
#
# Notre modèle impose au solde le même coefficient chez les étudiants et chez les autres. Pour lever
# cette contrainte, on ajoute le produit des deux variables, appelé **interaction**. Avec $x_1$ le solde
# et $x_2$ le statut,
#
# $$z = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_1 x_2.$$
#
# La pente du logit vaut alors $\beta_1$ chez les non-étudiants et $\beta_1 + \beta_3$ chez les
# étudiants, et $\beta_2$ n'est plus que l'écart entre les deux groupes à solde nul. Dans une formule,
# `a * b` désigne à la fois les deux variables et leur produit.

# %%
croise = ajuster("solde * student", tous)
print(croise.params.round(2).to_string())
comparer(simple, croise)

# %% tags=["hide"]
assert 2 * (courbe.llf - simple.llf) < 0.1
assert p_valeur(simple, courbe) > 0.5 and p_valeur(simple, croise) > 0.5
part = (
    np.histogram(soufre[mediocre == 1], TRANCHES)[0]
    / np.histogram(soufre, TRANCHES)[0]
)
assert min(part[0], part[-1]) > 3 * part.min()
pente = croise.params["solde"]
assert defauts[soldes < 800].mean() < 0.001

# %% [markdown]
# La ligne `solde:student` donne $\beta_3$. La pente vaut donc {{ pente:.2f }} chez les non-étudiants et
# {{ pente + croise.params["solde:student"]:.2f }} chez les étudiants. Avec une p-valeur de
# {{ p_valeur(simple, croise):.2f }}, le hasard suffit à expliquer cet écart : nous gardons le modèle
# simple.

# %% [markdown] tags=["exercise"]
# Dans le modèle avec interaction, le rapport de cotes entre un étudiant et un autre client dépend de
# leur solde commun. Écrivez la fonction qui le calcule, à partir du tableau `beta` des quatre
# coefficients $\beta_0$ à $\beta_3$ et de `solde`, la valeur de $x_1$.
#
# ??? tip "Indice"
#     Écrivez $z$ pour $x_2 = 1$, puis pour $x_2 = 0$, et faites la différence.
#
# ??? success "Solution"
#     Les termes $\beta_0$ et $\beta_1 x_1$ s'éliminent. Les deux logits diffèrent de $\beta_2 + \beta_3 x_1$,
#     dont on prend l'exponentielle.


# %% tags=["hide-code"]
def rapport_etudiant(beta, solde):
    """Cote d'un étudiant sur cote d'un non-étudiant de même solde."""
    return np.exp(beta[2] + beta[3] * solde)


def sans_interaction(beta, solde):
    return np.exp(beta[2])


def sans_exponentielle(beta, solde):
    return beta[2] + beta[3] * solde


def cote_etudiant(beta, solde):
    return np.exp(beta[0] + beta[2] + (beta[1] + beta[3]) * solde)


def autre_essai(hasard):
    return hasard.integers(-20, 21, size=4) / 10, hasard.integers(26) / 10


exercises.code(
    "interaction",
    rapport_etudiant,
    inputs=[
        (np.array([-10, 6, -0.4, -0.2]), 0),
        (np.array([-10, 6, -0.4, -0.2]), 1.5),
        (np.array([-3, 1, 1, -0.5]), 2),
    ],
    draw=autre_essai,
    wrong=[
        (
            sans_interaction,
            "Ce rapport ne vaut que pour un solde nul. Ajoutez le terme d'interaction.",
        ),
        (
            sans_exponentielle,
            "C'est la différence des logits. Prenez son exponentielle.",
        ),
        (
            cote_etudiant,
            "C'est la cote de l'étudiant. Divisez-la par celle de l'autre client.",
        ),
    ],
)

# %% [markdown]
# ### Une seule ligne fait-elle la loi ?
#
# La **distance de Cook** estime de combien les coefficients bougeraient, à l'échelle de leurs erreurs
# types, si l'on retirait une ligne. Elle est grande quand une ligne est à la fois atypique et mal
# prédite. Revenons au modèle du début, `resultat`, et affichons les trois clients de l'échantillon dont la
# distance est la plus grande, avec leur probabilité de défaut `p`.

# %%
cook = resultat.get_influence().cooks_distance[0]
lignes = credit.assign(p=resultat.predict(), cook=cook)
lignes.nlargest(3, "cook")[["default", "balance", "p", "cook"]].round(3)

# %% tags=["hide"]
influentes = lignes.nlargest(3, "cook")
sans_elle = ajuster("income + balance", credit.drop(influentes.index[0]))
assert (influentes["default"] == 0).all() and influentes["p"].min() > 0.9
assert (abs(sans_elle.params - b) < resultat.bse / 2).all()
assert sans_elle.pvalues["income"] < 0.05
saisie = credit.copy()
saisie.loc[influentes.index[0], "balance"] += 3
fausse = ajuster("income + balance", saisie)
cook_fausse = fausse.get_influence().cooks_distance[0]
assert cook_fausse.argmax() == influentes.index[0]
assert cook_fausse.max() > 10 * cook.max()

# %% [markdown]
# Ce sont des clients qui ont payé malgré un solde très élevé. Sans le premier, le coefficient du solde
# passerait de {{ b["balance"]:.2f }} à {{ sans_elle.params["balance"]:.2f }}, un écart de moins d'une
# demi-erreur type : nos conclusions ne reposent pas sur ce seul client.
#
# Mais si, par une faute de frappe, on avait saisi un solde de
# {{ 1000 * saisie.loc[influentes.index[0], "balance"]:.0f }} dollars au lieu de
# {{ 1000 * influentes["balance"].iloc[0]:.0f }}, le coefficient serait tombé à
# {{ fausse.params["balance"]:.2f }}, et la distance de Cook de cette ligne aurait atteint
# {{ cook_fausse.max():.1f }}. Une ligne influente se vérifie et, si elle est fausse, se corrige. On ne la
# supprime pas parce qu'elle dérange.

# %% [markdown]
# ## À retenir
#
# - Les erreurs types viennent de la courbure de la log-vraisemblance. Intervalles et p-valeurs sont des
#   approximations, valables sur un grand échantillon et sans pénalité.
# - Présentez un effet par son rapport de cotes $e^{\beta_j \Delta}$, pour un pas $\Delta$ parlant, avec son
#   intervalle.
# - Il n'y a ni R², ni F, ni t, mais un pseudo-R², un test du rapport de vraisemblance et des tests de Wald.
# - Un coefficient dépend des autres variables du modèle, au point de pouvoir changer de signe. Il ne prouve
#   aucune causalité.
# - Vérifiez la linéarité du logit, les interactions plausibles et les lignes influentes. Savoir si le
#   modèle classe bien est une autre question, celle de la [leçon suivante](confusion.md).
