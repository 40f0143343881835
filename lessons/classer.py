# ---
# givens: [0.5, 0.1, 0.3]
# ---

# %% [markdown]
# # Qu'est-ce que classer ?
#
# *Objectif : reconnaître un problème de classification, et comprendre pourquoi une droite n'y suffit pas.
# Prérequis : un peu de Python et la régression linéaire.*
#
# Un client doit 1 500 dollars sur sa carte de crédit et en gagne 40 000 par an. Va-t-il rembourser ? La
# réponse n'est pas une quantité, comme un prix ou une taille : c'est oui ou non. Et la banque ne peut pas
# la connaître d'avance, car parmi les clients de ce profil, certains paient et d'autres non. Ce qu'elle
# peut chercher, c'est la **probabilité** qu'il ne paie pas, que nous appellerons aussi son risque. La
# régression logistique sert à l'estimer.
#
# ## Les clients d'une banque
#
# Le jeu de données *Default* nous accompagnera dans une bonne partie du cours. Il vient du manuel
# *An Introduction to Statistical Learning*, et il est **simulé** : ses clients sont fictifs, et il ne
# faut rien en conclure sur les vrais emprunteurs. Chaque ligne décrit un client.
#
# | Colonne | Contenu |
# |---|---|
# | `default` | Le client a-t-il fait **défaut**, c'est-à-dire cessé de rembourser ? |
# | `balance` | Son **solde** : ce qu'il doit en moyenne sur sa carte, une fois sa mensualité payée. |
# | `income` | Son revenu annuel. |
# | `student` | Est-il étudiant ? |
#
# Vous pouvez modifier chaque cellule de code et l'exécuter sur place : Python tourne dans votre
# navigateur, sans rien à installer. `logitlab` est la petite bibliothèque du cours. Sa fonction
# `datasets.load` renvoie deux tableaux NumPy : les colonnes qui décrivent les clients, puis celle que l'on
# veut prédire. Chargeons toute la clientèle, puis un échantillon.

# %%
import numpy as np

from logitlab import datasets, models

_, defaut_tous = datasets.load("default")
X, defaut = datasets.load("default_sample", ["income", "balance"])
revenu, solde = X[:, 0], X[:, 1]

print("Clientèle :", len(defaut_tous), "dont", defaut_tous.sum(), "défauts")
print("Échantillon :", len(defaut), "dont", defaut.sum(), "défauts")
print("Premier client :", X[0].round(3), "défaut :", defaut[0])

# %% [markdown]
# Sur {{ len(defaut_tous) }} clients, {{ defaut_tous.sum() }} seulement font défaut, soit
# {{ defaut_tous.mean():.2% }}. Pour bien voir les deux groupes, nous travaillerons d'abord sur un
# **échantillon** de {{ len(defaut) }} lignes, qui garde tous les défauts et {{ (defaut == 0).sum() }} bons
# payeurs. Il a été tiré par Alexis Perrier pour son cours sur OpenClassrooms (voir
# [les données](../donnees.md)). Les défauts y représentent {{ defaut.mean():.0% }} des lignes : les
# probabilités que nous calculerons vaudront pour cet échantillon, et seront trop fortes pour la clientèle
# entière. Nous apprendrons à les [corriger](calibration.md).
#
# Le tableau `X` contient les **prédicteurs** (*features*), ici le revenu et le solde, en milliers de
# dollars : le premier client gagne {{ 1000 * revenu[0]:.0f }} dollars et en doit {{ 1000 * solde[0]:.0f }}.
# Le tableau `defaut` est la **cible** (*target*), la variable $y$ à prédire. Elle vaut 1 pour un défaut et
# 0 pour un bon payeur. La classe codée 1 s'appelle la **classe positive** : c'est celle que l'on cherche à
# repérer, même quand elle n'a rien de réjouissant.
#
# Essayez d'abord de classer sans modèle : signalez comme futurs défauts tous les clients dont le solde
# atteint une certaine limite, ceux qui sont à droite du trait. Où la placez-vous pour vous tromper le moins
# possible ?

# %% tags=["hide-code"]
from logitlab import exercises, metrics
from logitlab.display import marks
from logitlab.explore import explorable, slider
from logitlab.figures import classification

nuage = classification.clients(
    solde[::3],
    revenu[::3],
    defaut[::3],
    caption="L'échantillon (un client sur trois est dessiné)",
)
reglage = slider("Limite de solde", 0, 2.7, step=0.05, value=0.6)


@explorable(limite=reglage)
def vue(limite):
    m = metrics.confusion(defaut, solde, threshold=limite)
    trait = marks.rule(x=limite, colour="ink", dashed=False, drag="limite")
    return (
        nuage.add(trait),
        f"Bons payeurs signalés à tort : {m.fp}. Défauts manqués : {m.fn}. "
        f"Clients bien classés : **{m.tp + m.tn}** sur {m.n}.",
    )


vue


# %% tags=["hide"]
def au_mieux(colonne, limites):
    return max(int(((colonne >= c) == defaut).sum()) for c in limites)


par_le_solde = au_mieux(solde, reglage.values)
(meilleure_limite,) = (
    c for c in reglage.values if au_mieux(solde, [c]) == par_le_solde
)
par_le_revenu = max(au_mieux(r, r) for r in (revenu, -revenu))
assert defaut.sum() == defaut_tous.sum()
assert 0.85 * len(defaut) < par_le_solde < len(defaut)
assert par_le_revenu < (defaut == 0).sum() + 15

# %% [markdown]
# Le meilleur réglage, {{ 1000 * meilleure_limite:.0f }} dollars, classe correctement {{ par_le_solde }}
# clients sur {{ len(defaut) }}. Le solde en dit donc long, alors que le revenu, à lui seul, ne distingue
# presque pas les deux groupes. Mais aucune limite n'évite toutes les erreurs, car les groupes se
# chevauchent. Notre règle a une autre faiblesse : elle donne la même réponse au client qui dépasse la
# limite d'un dollar et à celui qui la dépasse de mille. Elle ne dit pas à quel point le défaut est
# probable.
#
# ## Régression, classification, partitionnement
#
# Devant un tableau de données, demandez-vous d'abord s'il y a une cible, et de quelle nature elle est.
#
# - Si la cible est une quantité, c'est un problème de **régression** : combien ce client dépensera-t-il
#   le mois prochain ?
# - Si la cible est une catégorie, ou **classe**, c'est un problème de **classification** : ce client
#   remboursera-t-il son prêt ? Cette tumeur est-elle maligne ? Faudra-t-il demain une alerte à la
#   pollution ?
# - S'il n'y a pas de cible, et que l'on cherche des groupes de lignes qui se ressemblent, c'est un
#   problème de **partitionnement** (*clustering*) : quels types de clients la banque a-t-elle ?
#
# Dans les deux premiers cas, le modèle apprend sur des exemples dont on connaît la réponse, et l'on parle
# d'apprentissage **supervisé**. Dans le troisième, personne ne lui fournit les groupes. Prenez garde au
# vocabulaire : bien des ouvrages français de statistique appellent « classification » le partitionnement,
# et « classement » ou « discrimination » ce que nous appelons classification.
#
# Une cible à deux classes est dite **binaire**, ou **dichotomique**. À partir de trois classes, elle est
# **polytomique** ; on parle aussi de problème [multiclasse](multiclasse.md). Presque tout ce cours porte
# sur le cas binaire.

# %% [markdown] tags=["exercise"]
# Parmi ces tâches, lesquelles sont des problèmes de classification, au sens de ce cours ?
#
# ??? tip "Indice"
#     Cherchez la cible. Si elle s'écrit avec des chiffres, demandez-vous si la moyenne de deux de ses
#     valeurs aurait un sens.
#
# ??? success "Solution"
#     Le dépassement d'une norme est une cible binaire, et le département une cible polytomique, même s'il
#     porte un numéro. La concentration d'ozone et le nombre de vélos sont des quantités : les prévoir
#     relève de la régression. Les groupes d'abonnés ne sont pas connus d'avance : c'est un partitionnement.

# %% tags=["hide-code"]
exercises.choice(
    "reconnaitre",
    right=[
        (
            "Prévoir si la concentration d'ozone dépassera demain la norme.",
            "La réponse est oui ou non : la cible est binaire.",
        ),
        (
            "Retrouver le numéro du département d'où vient un miel, d'après ses pollens.",
            "Ce numéro n'est qu'un nom : la cible est polytomique.",
        ),
    ],
    wrong=[
        (
            "Prévoir la concentration d'ozone que l'on mesurera demain à midi.",
            "La cible est une quantité : c'est une régression.",
        ),
        (
            "Répartir des abonnés en quatre groupes à découvrir, d'après leurs achats.",
            "Aucun exemple ne porte la bonne réponse : c'est un partitionnement.",
        ),
        (
            "Prévoir combien de vélos seront loués demain dans une ville.",
            "Ce nombre est entier, mais c'est une quantité, dont la moyenne a un sens : c'est une régression.",
        ),
    ],
)

# %% [markdown]
# ## Numéroter des classes invente un ordre
#
# Puisque nous savons déjà prédire une quantité, pourquoi ne pas numéroter les classes et ajuster une
# régression linéaire ? Imaginons qu'il faille reconnaître un animal d'après son poids, et notons 1 le chat,
# 2 le lapin et 3 le chien.
#
# Ce codage affirme que le lapin se situe entre le chat et le chien, et à égale distance des deux. La
# méthode des moindres carrés le prend au mot. Pour elle, prendre un chat pour un lapin coûte
# $(2 - 1)^2 = 1$, et le prendre pour un chien $(3 - 1)^2 = 4$. Et comme elle cherche à prédire la *moyenne*
# de la cible, elle répond « lapin » quand elle hésite entre un chat et un chien.

# %% [markdown] tags=["exercise"]
# Dans un refuge, dix animaux ont le même poids : six chats, un lapin et trois chiens. Pour ce poids, la
# meilleure prédiction au sens des moindres carrés est la moyenne de leurs numéros. Calculez-la avec notre
# codage (1 pour le chat, 2 pour le lapin, 3 pour le chien), puis en échangeant les numéros du chat et du
# lapin. Arrondie à l'entier le plus proche, désigne-t-elle le même animal ?
#
# ??? tip "Indice"
#     Chaque numéro compte autant de fois qu'il y a d'animaux de cette espèce.
#
# ??? success "Solution"
#     Le premier codage donne
#
#     $$\frac{6 \times 1 + 1 \times 2 + 3 \times 3}{10} = {{ np.average([1, 2, 3], weights=[6, 1, 3]):.1f }}.$$
#
#     Le numéro le plus proche est celui du lapin, l'espèce la moins probable des trois. Le second codage
#     donne {{ np.average([2, 1, 3], weights=[6, 1, 3]):.1f }}, donc un chat. Les animaux sont les mêmes :
#     c'est une numérotation arbitraire qui a décidé de la réponse.

# %% tags=["hide-code"]
premier, second = (
    np.average(numeros, weights=[6, 1, 3])
    for numeros in ([1, 2, 3], [2, 1, 3])
)
assert round(premier) == round(second) == 2
exercises.numeric(
    "numeroter",
    exercises.step(
        "Moyenne, premier codage",
        premier,
        digits=1,
        wrong=[
            (
                2,
                "C'est la moyenne des trois numéros, ou un arrondi. Tenez compte des effectifs, et gardez une décimale.",
            ),
            (
                1,
                "C'est le numéro le plus fréquent. Les moindres carrés visent la moyenne.",
            ),
        ],
    ),
    exercises.step(
        "Moyenne, second codage",
        second,
        digits=1,
        wrong=[
            (
                premier,
                "Les six chats portent maintenant le numéro 2, et le lapin le numéro 1.",
            ),
            (2, "Tenez compte des effectifs, et gardez une décimale."),
        ],
    ),
)

# %% [markdown]
# Avec deux classes, cette difficulté disparaît : si l'on échange 0 et 1, chaque prédiction, notée $\hat y$,
# devient $1 - \hat y$ et désigne toujours la même classe. Mieux encore, la moyenne d'une variable qui vaut
# 0 ou 1 est la proportion de valeurs égales à 1. Si un client fait défaut avec la probabilité $p$, sa cible
# vaut en moyenne
#
# $$1 \times p + 0 \times (1 - p) = p.$$
#
# Prédire la moyenne de $y$, c'est donc prédire une probabilité. Une régression linéaire pourrait-elle
# faire l'affaire ?
#
# ## Ce que donne une droite
#
# Ajustons par les moindres carrés le modèle
#
# $$\hat y = b_0 + b_1 \times \text{revenu} + b_2 \times \text{solde}.$$
#
# Avec deux prédicteurs, c'est l'équation d'un plan, mais nous dirons « la droite » pour faire court. Le
# terme constant $b_0$ est l'**ordonnée à l'origine** (*intercept*). Pour l'estimer comme les autres
# coefficients, on ajoute à `X` une colonne de 1. La fonction `lstsq` calcule alors les trois coefficients,
# et le produit matriciel `A @ b` donne la prédiction de chaque client.

# %%
A = np.column_stack([np.ones(len(X)), X])
b = np.linalg.lstsq(A, defaut)[0]
droite = A @ b

print("Coefficients :", b.round(3))
print("Valeurs sous 0 :", np.sum(droite < 0))
print("Valeurs au-dessus de 1 :", np.sum(droite > 1))

# %% tags=["hide-code"]
classification.predictions(
    solde[::3],
    droite[::3],
    defaut[::3],
    caption="Régression linéaire (un client sur trois)",
)

# %% tags=["hide"]
hors_limites = int(np.sum((droite < 0) | (droite > 1)))
assert np.allclose(A @ np.linalg.lstsq(A, 1 - defaut)[0], 1 - droite)
assert 0.18 < hors_limites / len(defaut) < 0.22

# %% [markdown]
# La figure montre la prédiction en fonction du solde. Les points ne sont pas tout à fait alignés, car le
# revenu compte un peu lui aussi. Pour {{ hors_limites }} clients, soit un sur cinq, la prédiction sort de
# l'intervalle $[0, 1]$. La droite annonce des « probabilités » qui vont de {{ droite.min():.0% }} à
# {{ droite.max():.0% }}.
#
# Cela tient à sa forme. À revenu égal, chaque millier de dollars de solde ajoute $b_2 = {{ b[2]:.2f }}$ à
# la prédiction, même si elle est déjà très élevée. Or une probabilité proche de 1 ne peut plus guère
# monter : il faudrait une courbe qui s'aplatisse aux deux bouts.
#
# Cela empêche-t-il de classer ? Annonçons un défaut dès que la prédiction atteint 0,5, et comparons ces
# annonces à la réalité. Pour NumPy, `True` vaut 1 et `False` vaut 0 : une somme suffit à compter les
# réponses justes.

# %%
justes_droite = np.sum((droite >= 0.5) == defaut)
print("Bien classés :", justes_droite, "sur", len(defaut))

# %% [markdown]
# La droite classe correctement {{ justes_droite }} clients sur {{ len(defaut) }}. Cette proportion de
# décisions justes, {{ justes_droite / len(defaut):.1% }}, s'appelle l'**exactitude** (*accuracy*). Nous la
# mesurons ici sur les lignes d'ajustement, celles qui ont servi à calculer les coefficients ; sur un autre
# échantillon tiré de la même façon, elle risque d'être un peu plus basse. Pour en juger, il faut un point
# de comparaison : en répondant toujours « bon payeur », on n'obtiendrait que {{ 1 - defaut.mean():.0% }}. Si
# la droite s'en sort si bien, c'est que, pour trancher entre deux classes, il suffit de tomber du bon côté
# de 0,5.
#
# Pourrait-on alors garder la droite, en ramenant à 0 ou à 1 les valeurs qui dépassent ? Regardons des
# clients pour qui sa prédiction n'a rien d'absurde, entre 0,1 et 0,3. Dans le code, `&` se lit « et », et
# `droite[groupe]` ne garde que les prédictions de ces clients.

# %%
groupe = (droite >= 0.1) & (droite < 0.3)
print("Clients :", groupe.sum())
print(f"Risque moyen annoncé : {droite[groupe].mean():.3f}")
print(f"Part de défauts observée : {defaut[groupe].mean():.3f}")

# %% tags=["hide"]
assert droite[groupe].mean() > 4 * defaut[groupe].mean()

# %% [markdown]
# À ces {{ groupe.sum() }} clients, la droite annonce un risque moyen de {{ droite[groupe].mean():.0% }}. On
# attendrait donc environ {{ droite[groupe].sum():.0f }} défauts, et il y en a {{ defaut[groupe].sum() }}. Même à
# l'intérieur de $[0, 1]$, les probabilités de la droite sont fausses.
#
# !!! warning "Erreur fréquente"
#     Affirmer qu'une régression linéaire « ne peut pas classer ». Avec deux classes, elle le peut, et
#     souvent très bien. Ce sont ses probabilités qui ne vont pas. Or on en a besoin dès qu'il faut fixer
#     un taux d'intérêt, prévoir des pertes ou annoncer un risque à un patient.
#
# ## Score, probabilité, seuil, décision
#
# La régression logistique garde ce que la droite avait de bon, une somme pondérée des prédicteurs, et
# lui ajoute une étape. Des données à la décision, le chemin est toujours le même.
#
# 1. Le modèle calcule un **score** $z$, qui peut prendre n'importe quelle valeur réelle :
#    $z = \beta_0 + \sum_j \beta_j x_j$. Les $x_j$ sont les prédicteurs, et les $\beta_j$ leurs
#    coefficients.
# 2. Il le transforme en une **probabilité** $p = \sigma(z)$. La fonction $\sigma$, la
#    [sigmoïde](sigmoide.md), est une courbe en S qui reste entre 0 et 1 : $\sigma(z) = 1/(1 + e^{-z})$.
# 3. Vous choisissez un **seuil** $s$ (*threshold*), par exemple 0,5.
# 4. La **décision** est « positif » si $p \geq s$, et « négatif » sinon.
#
# Les coefficients $\beta_j$ ne sont pas ceux de la droite : `models.fit` les tire des données par
# [une autre méthode](vraisemblance.md) que les moindres carrés. Le seuil, lui, dépend de ce que vous
# comptez faire de la réponse. Suivons ces étapes pour le client du début.

# %%
modele = models.fit(X, defaut)

client = [[40, 1.5]]  # revenu et solde, en milliers de dollars
z = modele.score(client)[0]
p = models.sigmoid(z)
seuil = 0.5
print(f"Score : {z:.2f}")
print(f"Probabilité : {p:.2f}")
print("Décision :", "défaut" if p >= seuil else "bon payeur")

# %% tags=["hide"]
risque = modele.probability(X)
justes_logistique = int(np.sum((risque >= 0.5) == defaut))
assert 0.7 < p < 0.8
assert risque.min() > 0 and risque.max() < 1
assert abs(risque[groupe].mean() - defaut[groupe].mean()) < 0.005
assert 0 < justes_droite - justes_logistique < 0.01 * len(defaut)
# Test de McNemar : l'écart reste dans le bruit des clients classés différemment.
desaccords = np.sum((risque >= 0.5) != (droite >= 0.5))
assert (justes_droite - justes_logistique) ** 2 / desaccords < 1.96**2

entier = models.fit(*datasets.load("default", ["income", "balance"]))
p_clientele = entier.probability(client)[0]
assert p_clientele < 0.15

# %% [markdown]
# Son score vaut {{ z:.2f }}, ce qui donne une probabilité de {{ p:.2f }} : selon le modèle, dans un
# échantillon comme le nôtre, environ trois clients de ce profil sur quatre font défaut. Il est donc
# signalé. Changez son solde dans la cellule : à partir de quel montant la décision bascule-t-elle ?
#
# N'oubliez pas que l'échantillon a écarté la plupart des bons payeurs. Ajusté sur toute la clientèle, le
# même modèle donne à ce client un risque de {{ p_clientele:.2f }} seulement : il remboursera probablement.
# Une probabilité se rapporte toujours à une population.
#
# Revenons à l'échantillon, et refaisons la figure précédente avec les probabilités de notre modèle.

# %% tags=["hide-code"]
classification.predictions(
    solde[::3],
    risque[::3],
    defaut[::3],
    caption="Régression logistique (un client sur trois)",
)

# %% [markdown]
# Plus aucune valeur ne sort de $[0, 1]$. Aux {{ groupe.sum() }} clients de tout à l'heure, le modèle
# annonce un risque moyen de {{ risque[groupe].mean():.1% }}, pour {{ defaut[groupe].mean():.1% }} de
# défauts observés. Au seuil de 0,5, il classe correctement {{ justes_logistique }} clients, toujours sur
# les lignes d'ajustement. C'est {{ justes_droite - justes_logistique }} de moins que la droite, un écart
# trop mince pour les départager : le progrès est dans les probabilités.

# %% [markdown] tags=["exercise"]
# Un assureur ajuste une régression linéaire sur une cible qui vaut 1 en cas de sinistre et 0 sinon. Au
# seuil de 0,5, il obtient la même exactitude qu'avec une régression logistique. Que peut-il en conclure ?
#
# ??? tip "Indice"
#     L'exactitude change-t-elle si une prédiction passe de 0,1 à 0,3 ?
#
# ??? success "Solution"
#     L'exactitude regarde seulement de quel côté du seuil tombe chaque prédiction. Deux modèles peuvent
#     donc avoir la même exactitude et annoncer des risques très différents. Pour calculer une prime,
#     l'assureur doit encore comparer les risques annoncés aux fréquences observées.

# %% tags=["hide-code"]
exercises.choice(
    "droite-ou-logistique",
    right=[
        (
            "Les deux modèles se trompent aussi souvent l'un que l'autre à ce seuil.",
            "C'est tout ce que dit l'exactitude : elle ne garantit rien sur les probabilités.",
        )
    ],
    wrong=[
        (
            "Son calcul contient une erreur, car une droite ne peut pas classer.",
            "Avec deux classes, une droite et un seuil classent souvent très bien.",
        ),
        (
            "Les deux modèles annoncent à peu près les mêmes risques à chaque assuré.",
            "Deux prédictions très éloignées donnent la même décision si elles sont du même côté du seuil.",
        ),
        (
            "Les risques de la droite seront justes une fois ramenés entre 0 et 1.",
            "Cela supprime les valeurs impossibles, sans corriger les autres.",
        ),
    ],
)

# %% [markdown] tags=["exercise"]
# Complétez la fonction `decider`, en remplaçant les trois points par votre code. Elle reçoit un tableau
# NumPy de scores, `z`, et un seuil. Elle doit renvoyer les décisions, dans un tableau de 0 et de 1.
#
# ??? tip "Indice"
#     Calculez d'abord les probabilités, avec `np.exp`. C'est à elles que s'applique le seuil.
#
# ??? tip "Second indice"
#     Une comparaison donne un tableau de booléens, que `.astype(int)` change en 0 et en 1.
#
# ??? success "Solution"
#     On passe du score à la probabilité, puis de la probabilité à la décision.


# %% tags=["hide-code"]
def decider(z, seuil):
    """1 là où la probabilité atteint le seuil, 0 ailleurs."""
    p = 1 / (1 + np.exp(-z))
    return (p >= seuil).astype(int)


def seuil_sur_le_score(z, seuil):
    return (z >= seuil).astype(int)


def inegalite_stricte(z, seuil):
    return (1 / (1 + np.exp(-z)) > seuil).astype(int)


def signe_oublie(z, seuil):
    return (1 / (1 + np.exp(z)) >= seuil).astype(int)


def sans_decision(z, seuil):
    return 1 / (1 + np.exp(-z))


def autre_essai(hasard):
    z = hasard.integers(-30, 31, size=hasard.integers(4, 10)) / 10
    z[hasard.integers(len(z))] = (
        0  # la seule égalité exacte : z = 0 au seuil de 0,5
    )
    return z, hasard.integers(1, 10) / 10


scores = np.array([-2.0, -0.5, 0.0, 0.3, 1.0, 3.0])
exercises.code(
    "decider",
    decider,
    inputs=[(scores, 0.5), (scores, 0.3), (scores, 0.9)],
    draw=autre_essai,
    wrong=[
        (
            seuil_sur_le_score,
            "Vous comparez le score au seuil. Transformez-le d'abord en probabilité.",
        ),
        (
            inegalite_stricte,
            "Une probabilité égale au seuil donne une décision positive : écrivez `>=`.",
        ),
        (
            signe_oublie,
            "Il manque le signe moins dans l'exponentielle : vos probabilités baissent quand le score monte.",
        ),
        (
            sans_decision,
            "Vous renvoyez les probabilités. Il reste à les comparer au seuil.",
        ),
    ],
)

# %% [markdown]
# ## Pourquoi dit-on « régression » ?
#
# Le nom surprend, pour une méthode qui sert à classer. Pour un statisticien, faire une régression, c'est
# modéliser la moyenne d'une cible en fonction de prédicteurs. Nous avons vu que la moyenne d'une cible
# binaire est une probabilité. La régression logistique est donc bien une régression : elle prédit une
# quantité, $p$. La classification ne vient qu'ensuite, avec le seuil. Quant à l'adjectif, il vient de la
# courbe en S, qui s'appelle aussi la fonction logistique.
#
# La bibliothèque scikit-learn, que vous emploierez en pratique, sépare nettement les étapes. Une fois le
# modèle ajusté par `fit`, `decision_function` donne le score, `predict_proba` les probabilités et `predict`
# la décision. Attention au faux ami : sa méthode `score` calcule l'exactitude, et non $z$. Cette cellule met
# plus de temps à démarrer, car le navigateur doit télécharger la bibliothèque.

# %%
from sklearn.linear_model import LogisticRegression

logistique = LogisticRegression().fit(X, defaut)
print("Score :", logistique.decision_function(client).round(2))
print("Probabilités :", logistique.predict_proba(client).round(2))
print("Décision :", logistique.predict(client))

# %% tags=["hide"]
p_sklearn = logistique.predict_proba(client)[0, 1]
assert 0.005 < p - p_sklearn < 0.05 and logistique.predict(client)[0] == 1
assert logistique.score(X, defaut) == np.mean(logistique.predict(X) == defaut)
assert np.all(np.abs(logistique.coef_[0]) < np.abs(modele.coefficients))

# %% [markdown]
# `predict_proba` renvoie deux nombres, dont la somme vaut 1 : la probabilité de la classe 0, puis celle de
# la classe 1. Le risque de défaut est le second, {{ p_sklearn:.2f }}. Il diffère un peu du nôtre,
# {{ p:.2f }}, parce que scikit-learn applique d'office une **pénalité** : pour que le modèle dépende
# moins des hasards de l'échantillon, il rapproche de zéro les coefficients des prédicteurs.
# Nous [y reviendrons](scikit-learn.md).
#
# Enfin, `predict` choisit le seuil à votre place : il répond 1 quand $p > 0,5$. Son inégalité est stricte,
# ce qui ne compte que si $p$ tombe exactement sur le seuil.
#
# ## À retenir
#
# - Une régression prédit une quantité, une classification prédit une classe, et un partitionnement cherche
#   des groupes sans cible.
# - Une régression linéaire sur les numéros de trois classes ou plus leur impose un ordre et des écarts. Avec
#   deux classes codées 0 et 1, la moyenne de la cible est une probabilité.
# - Avec deux classes, une droite peut classer, mais ses « probabilités » peuvent sortir de $[0, 1]$, et
#   être fausses même à l'intérieur.
# - La régression logistique calcule un score $z$, puis une probabilité $p = \sigma(z)$. C'est vous qui
#   choisissez le seuil $s$ ; la décision est positive si $p \geq s$.
