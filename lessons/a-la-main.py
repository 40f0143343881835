# ---
# givens: [0.15, 0.25, 0.5, 0.8]
# ---

# %% [markdown]
# # Un filtre à spam, à la main
#
# *Objectif : faire vous-même les calculs d'une régression logistique déjà ajustée, du score aux mesures
# de qualité. Prérequis : [la sigmoïde et les cotes](sigmoide.md). Prenez un papier, un crayon et, pour les
# divisions, une calculatrice.*
#
# Un courriel arrive, avec dix mots en majuscules et huit liens. Faut-il l'envoyer dans les indésirables ?
# Notre filtre ne lit pas le message. Il compte les mots écrits en majuscules, $x_1$, et les liens, $x_2$,
# puis calcule le score
#
# $$z = \textcolor{green}{0,15\,x_1} + \textcolor{purple}{0,25\,x_2} \textcolor{blue}{{} - 3}.$$
#
# Chaque terme gardera sa couleur et sa place dans toute la leçon :
#
# - d'abord la contribution des $\textcolor{green}{\text{mots en majuscules}}$ ;
# - puis celle des $\textcolor{purple}{\text{liens}}$ ;
# - enfin la $\textcolor{blue}{\text{constante}}$, c'est-à-dire l'ordonnée à l'origine $\beta_0$.
#
# La classe positive est le spam, codé 1. Un courriel légitime (*ham*) est codé 0. Les coefficients et les
# courriels sont inventés pour l'exercice : nous nous servons d'un modèle tout fait, sans l'ajuster.
#
# Voici quatre courriels ; celui qui vient d'arriver est le courriel A. La cellule les range dans des
# tableaux, qui serviront à vérifier vos calculs à la fin de la leçon.

# %%
import numpy as np

beta_0 = -3
beta = np.array([0.15, 0.25])  # mots en majuscules, liens

courriels = np.array([[10, 8], [5, 4], [20, 12], [2, 2]])
spam = np.array([1, 0, 1, 0])

# %% tags=["hide-code"]
from frenchtext import number
from logitlab import exercises, metrics, models, tables

NATURES = ("Légitime", "Spam")


def presenter(noms, lignes, verite, titre):
    return tables.table(
        ["Courriel", "Majuscules", "Liens", "Réalité"],
        [
            (nom, *ligne, NATURES[y])
            for nom, ligne, y in zip(noms, lignes, verite, strict=True)
        ],
        caption=titre,
    )


def score_de(lignes):
    # L'arrondi efface le bruit des flottants autour d'un score nul.
    return np.round(beta_0 + np.asarray(lignes) @ beta, 10)


presenter("ABCD", courriels, spam, "Les quatre courriels")

# %% tags=["hide"]
termes = courriels * beta
scores = score_de(courriels)
probas = models.sigmoid(scores)
z_exemple = score_de([4, 6])
matrice = metrics.confusion(spam, probas)
assert np.argmin(np.abs(probas - 0.5)) == 0 and np.argmax(probas) == 2

# %% [markdown]
# Avant tout calcul, faites un pari : sur lequel de ces quatre courriels le filtre hésitera-t-il le plus ?
#
# ## 1. Les scores
#
# Chaque mot en majuscules ajoute 0,15 au score, et chaque lien 0,25. Sans majuscules ni liens, le score
# d'un courriel vaut $-3$ : le filtre présume que le message est légitime, et ne change d'avis que si les
# signes suspects s'accumulent. Par exemple, avec quatre mots en majuscules et six liens,
#
# $$\begin{aligned} z &= \textcolor{green}{0,15 \times 4} + \textcolor{purple}{0,25 \times 6} \textcolor{blue}{{} - 3} \\ &= \textcolor{green}{{{ 4 * beta[0]:.1f }}} + \textcolor{purple}{{{ 6 * beta[1]:.1f }}} \textcolor{blue}{{} - 3} = {{ z_exemple:.1f }}. \end{aligned}$$

# %% [markdown] tags=["exercise"]
# Calculez le score de chacun des quatre courriels. Pour mémoire, leurs couples $(x_1, x_2)$ sont $(10, 8)$
# pour A, $(5, 4)$ pour B, $(20, 12)$ pour C et $(2, 2)$ pour D.
#
# ??? tip "Indice"
#     Reprenez l'exemple en changeant les deux nombres. La constante, elle, est la même pour tous les
#     courriels.
#
# ??? success "Solution"
#     On additionne la contribution des $\textcolor{green}{\text{majuscules}}$, celle des
#     $\textcolor{purple}{\text{liens}}$ et la $\textcolor{blue}{\text{constante}}$.
#
#     $$\begin{aligned}
#     z_A &= \textcolor{green}{0,15 \times 10} + \textcolor{purple}{0,25 \times 8} \textcolor{blue}{{} - 3} \\
#     &= \textcolor{green}{{{ termes[0, 0]:.1f }}} + \textcolor{purple}{{{ termes[0, 1]:.0f }}} \textcolor{blue}{{} - 3} = {{ scores[0]:.1f }} \\[4pt]
#     z_B &= \textcolor{green}{0,15 \times 5} + \textcolor{purple}{0,25 \times 4} \textcolor{blue}{{} - 3} \\
#     &= \textcolor{green}{{{ termes[1, 0]:.2f }}} + \textcolor{purple}{{{ termes[1, 1]:.0f }}} \textcolor{blue}{{} - 3} = {{ scores[1]:.2f }} \\[4pt]
#     z_C &= \textcolor{green}{0,15 \times 20} + \textcolor{purple}{0,25 \times 12} \textcolor{blue}{{} - 3} \\
#     &= \textcolor{green}{{{ termes[2, 0]:.0f }}} + \textcolor{purple}{{{ termes[2, 1]:.0f }}} \textcolor{blue}{{} - 3} = {{ scores[2]:.0f }} \\[4pt]
#     z_D &= \textcolor{green}{0,15 \times 2} + \textcolor{purple}{0,25 \times 2} \textcolor{blue}{{} - 3} \\
#     &= \textcolor{green}{{{ termes[3, 0]:.1f }}} + \textcolor{purple}{{{ termes[3, 1]:.1f }}} \textcolor{blue}{{} - 3} = {{ scores[3]:.1f }}
#     \end{aligned}$$


# %% tags=["hide-code"]
def question_score(nom, ligne):
    z = score_de(ligne)
    erreurs = [
        (z - beta_0, "Vous avez oublié la constante : retranchez 3."),
        (
            z - 2 * beta_0,
            "La constante est négative : il faut retrancher 3, et non l'ajouter.",
        ),
    ]
    if ligne[0] != ligne[1]:
        echange = "Vous avez échangé les coefficients : 0,15 va avec les majuscules, 0,25 avec les liens."
        erreurs.append((score_de(ligne[::-1]), echange))
    return exercises.step(f"Score de {nom}", z, digits=2, wrong=erreurs)


exercises.numeric("scores", *map(question_score, "ABCD", courriels))

# %% [markdown]
# ## 2. Les probabilités
#
# La sigmoïde transforme chaque score en une probabilité de spam :
#
# $$p = \sigma(z) = \frac{1}{1 + e^{-z}}.$$
#
# Attention au signe. Pour notre exemple, $z = {{ z_exemple:.1f }}$, et l'exposant $-z$ est donc positif :
#
# $$p = \frac{1}{1 + e^{{{ -z_exemple:.1f }}}} = \frac{1}{1 + {{ np.exp(-z_exemple):.4f }}} = {{ models.sigmoid(z_exemple):.3f }}.$$
#
# Contrôlez toujours votre résultat : un score négatif doit donner moins de 0,5, et un score positif
# davantage. Ce tableau contient toutes les exponentielles dont vous aurez besoin, et quelques autres.

# %% tags=["hide-code"]
exposants = sorted({*np.abs(scores), -z_exemple, -score_de([12, 0]), 1.8})
tables.table(
    ["Exposant", "exp(a)", "exp(−a)"],
    [(f"a = {number(a)}", np.exp(a), np.exp(-a)) for a in exposants],
    formats=".4f",
    caption="Quelques exponentielles",
)

# %% [markdown] tags=["exercise"]
# À partir de vos quatre scores, calculez la probabilité de spam de chaque courriel.
#
# ??? tip "Indice"
#     Il vous faut $e^{-z}$. Si le score est positif, l'exposant est négatif : lisez la colonne exp(−a).
#     Sinon, lisez la colonne exp(a).
#
# ??? success "Solution"
#     $$\begin{aligned}
#     p_A &= \frac{1}{1 + {{ np.exp(-scores[0]):.4f }}} = {{ probas[0]:.3f }} \\[10pt]
#     p_B &= \frac{1}{1 + {{ np.exp(-scores[1]):.4f }}} = {{ probas[1]:.3f }} \\[10pt]
#     p_C &= \frac{1}{1 + {{ np.exp(-scores[2]):.4f }}} = {{ probas[2]:.3f }} \\[10pt]
#     p_D &= \frac{1}{1 + {{ np.exp(-scores[3]):.4f }}} = {{ probas[3]:.3f }}
#     \end{aligned}$$
#
#     C'est sur A que le filtre hésite le plus : son score est le plus proche de zéro. Aviez-vous bien
#     parié ?

# %% tags=["hide-code"]
SIGNE = "C'est la probabilité d'être légitime : vous avez pris $e^{z}$ au lieu de $e^{-z}$."


def question_probabilite(nom, z):
    return exercises.step(
        f"Probabilité de {nom}",
        models.sigmoid(z),
        digits=3,
        wrong=[
            (models.sigmoid(-z), SIGNE),
            (
                np.exp(z),
                "C'est la cote, $e^{z}$. Il manque le 1 au dénominateur.",
            ),
            (
                models.sigmoid(z - beta_0),
                "Votre score ne tient pas compte de la constante.",
            ),
        ],
    )


# Les valeurs arrondies du tableau doivent suffire.
assert np.array_equal(
    np.round(1 / (1 + np.exp(-scores).round(4)), 3), probas.round(3)
)
exercises.numeric("probabilites", *map(question_probabilite, "ABCD", scores))

# %% [markdown]
# ## 3. Les décisions
#
# Le filtre bloque un courriel quand sa probabilité atteint le seuil : $p \geq s$. Prenons $s = 0,5$.

# %% [markdown] tags=["exercise"]
# Quels courriels le filtre bloque-t-il ?
#
# ??? tip "Indice"
#     Comparez au seuil les probabilités, et non les scores.
#
# ??? success "Solution"
#     Il bloque A et C, dont les probabilités atteignent 0,5, et laisse passer B et D. Le courriel du début,
#     A, part donc dans les indésirables. La décision est la même pour A et pour C, alors que le filtre est
#     bien moins sûr de lui pour A : en passant de la probabilité à la décision, on perd cette nuance.

# %% tags=["hide-code"]
bloques, acceptes = [], []
for nom, proba in zip("ABCD", probas, strict=True):
    option = f"Le courriel {nom}."
    raison = f"Sa probabilité, {number(proba, '.3f')},"
    if proba >= 0.5:
        bloques.append((option, f"{raison} dépasse le seuil."))
    else:
        acceptes.append((option, f"{raison} reste sous le seuil."))
assert list(dict(bloques)) == ["Le courriel A.", "Le courriel C."]
exercises.choice("decisions", right=bloques, wrong=acceptes, sort=True)

# %% [markdown]
# ## 4. La matrice de confusion
#
# Pour juger le filtre, on compare ses décisions à la réalité. Quatre cas sont possibles, que l'on compte
# dans la **matrice de confusion** (*confusion matrix*), avec la réalité en lignes et la décision en colonnes.
#
# | Réalité | Décision : accepté | Décision : bloqué |
# |---|---|---|
# | Légitime | vrai négatif (VN) | faux positif (FP) |
# | Spam | faux négatif (FN) | vrai positif (VP) |
#
# « Positif » ou « négatif » désigne la décision du filtre ; « vrai » ou « faux » dit s'il a eu raison. Un
# faux positif est donc un courriel légitime bloqué à tort. Un faux négatif est un spam qui passe.
#
# Trois mesures résument la matrice ; une [leçon entière](confusion.md) leur sera consacrée.
#
# L'**exactitude** est la part de décisions justes parmi les $n$ courriels :
#
# $$\text{exactitude} = \frac{\mathrm{VP} + \mathrm{VN}}{n}.$$
#
# Les deux autres répondent chacune à une question. Quand le filtre bloque un courriel, a-t-il raison ? La
# **précision** (*precision*) est la part de spams parmi les courriels bloqués. Quand un spam arrive, le
# filtre l'arrête-t-il ? Le **rappel** (*recall*) est la part des spams qu'il bloque.
#
# $$\begin{aligned} \text{précision} &= \frac{\mathrm{VP}}{\mathrm{VP} + \mathrm{FP}}, \\[10pt] \text{rappel} &= \frac{\mathrm{VP}}{\mathrm{VP} + \mathrm{FN}}. \end{aligned}$$

# %% [markdown] tags=["exercise"]
# En réalité, A et C sont des spams, B et D des courriels légitimes. Remplissez la matrice, puis calculez
# les trois mesures.
#
# ??? tip "Indice"
#     Placez chaque courriel dans une case. La ligne est donnée par sa vraie nature, et la colonne par la
#     décision de l'exercice précédent.
#
# ??? success "Solution"
#     A et C sont des spams bloqués, B et D des courriels légitimes acceptés.
#
#     | Réalité | Décision : accepté | Décision : bloqué |
#     |---|---|---|
#     | Légitime | VN = {{ matrice.tn }} | FP = {{ matrice.fp }} |
#     | Spam | FN = {{ matrice.fn }} | VP = {{ matrice.tp }} |
#
#     L'exactitude vaut ${{ matrice.tp + matrice.tn }}/{{ matrice.n }} = {{ matrice.accuracy:.0% }}$, la
#     précision ${{ matrice.tp }}/{{ matrice.tp + matrice.fp }} = {{ matrice.precision:.0% }}$ et le rappel
#     ${{ matrice.tp }}/{{ matrice.tp + matrice.fn }} = {{ matrice.recall:.0% }}$. Quatre courriels choisis pour
#     l'exercice ne prouvent rien sur le filtre : nous lui en soumettrons de plus difficiles.


# %% tags=["hide-code"]
def question_mesure(nom, valeur, erreurs):
    return exercises.step(nom, valeur, percent=True, wrong=erreurs)


justes = matrice.tp + matrice.tn
part_vp = matrice.tp / matrice.n
exercises.numeric(
    "matrice",
    exercises.step(
        "Vrais positifs",
        matrice.tp,
        wrong=[
            (
                justes,
                "Vous comptez toutes les décisions justes. Gardez les seuls spams bloqués.",
            )
        ],
    ),
    exercises.step(
        "Faux positifs",
        matrice.fp,
        wrong=[
            (
                matrice.tn,
                "Un courriel légitime n'est un faux positif que s'il est bloqué.",
            )
        ],
    ),
    exercises.step(
        "Faux négatifs",
        matrice.fn,
        wrong=[
            (
                matrice.tn,
                "Un courriel accepté n'est un faux négatif que si c'est un spam.",
            )
        ],
    ),
    exercises.step(
        "Vrais négatifs",
        matrice.tn,
        wrong=[
            (
                justes,
                "Vous comptez toutes les décisions justes. Gardez les seuls courriels légitimes acceptés.",
            )
        ],
    ),
    question_mesure(
        "Exactitude",
        matrice.accuracy,
        [(part_vp, "Les vrais négatifs sont aussi des décisions justes.")],
    ),
    question_mesure(
        "Précision",
        matrice.precision,
        [
            (
                part_vp,
                "Divisez par le nombre de courriels bloqués, et non par le total.",
            )
        ],
    ),
    question_mesure(
        "Rappel",
        matrice.recall,
        [(part_vp, "Divisez par le nombre de spams, et non par le total.")],
    ),
)

# %% [markdown]
# ## 5. Interpréter le modèle
#
# Pour comprendre ce que fait un coefficient, le plus simple est d'inventer des courriels qui n'ont que des
# liens, ou que des majuscules.

# %% tags=["hide"]
z_liens, z_mots = score_de([[0, 12], [12, 0]])
p_liens, p_mots = models.sigmoid([z_liens, z_mots])
mots_requis = -beta_0 / beta[0]
assert p_liens >= 0.5 > p_mots and score_de([mots_requis, 0]) == 0

# %% [markdown] tags=["exercise"]
# Quelle est la probabilité de spam d'un courriel qui contient 12 liens et aucun mot en majuscules ? Et celle
# d'un courriel qui contient 12 mots en majuscules et aucun lien ? Trouvez ensuite le score qui donne
# exactement une chance sur deux, et le nombre de mots en majuscules qu'il faut, sans lien, pour l'atteindre.
#
# ??? tip "Indice"
#     Un prédicteur nul fait disparaître son terme, mais la constante reste.
#
# ??? tip "Second indice"
#     $1/(1 + e^{-z})$ vaut un demi quand $e^{-z} = 1$.
#
# ??? success "Solution"
#     Avec 12 liens,
#
#     $$z = \textcolor{green}{0} + \textcolor{purple}{0,25 \times 12} \textcolor{blue}{{} - 3} = {{ z_liens:.0f }},$$
#
#     donc $p = 1/(1 + 1) = {{ p_liens:.1f }}$. Le courriel est bloqué de justesse, puisque la règle est
#     $p \geq s$. Avec 12 mots en majuscules,
#
#     $$z = \textcolor{green}{0,15 \times 12} + \textcolor{purple}{0} \textcolor{blue}{{} - 3} = {{ z_mots:.1f }},$$
#
#     donc $p = 1/(1 + {{ np.exp(-z_mots):.4f }}) = {{ p_mots:.2f }}$, et il passe. La probabilité vaut un demi
#     quand $z = {{ models.logit(0.5):.0f }}$. Sans lien, il faut pour cela
#     $3/0,15 = {{ mots_requis:.0f }}$ mots en majuscules.

# %% tags=["hide-code"]
CONSTANTE = "Vous avez oublié la constante, qui reste dans le score."
exercises.numeric(
    "interpreter",
    exercises.step(
        "Probabilité avec 12 liens",
        p_liens,
        digits=2,
        wrong=[
            (
                z_liens,
                "C'est le score. Un score nul ne donne pas une probabilité nulle.",
            ),
            (models.sigmoid(z_liens - beta_0), CONSTANTE),
            (p_mots, "Le coefficient des liens est 0,25."),
        ],
    ),
    exercises.step(
        "Probabilité avec 12 mots",
        p_mots,
        digits=2,
        wrong=[
            (1 - p_mots, SIGNE),
            (models.sigmoid(z_mots - beta_0), CONSTANTE),
            (z_mots, "C'est le score. Il reste à lui appliquer la sigmoïde."),
        ],
    ),
    exercises.step(
        "Score pour une chance sur deux",
        models.logit(0.5),
        digits=1,
        wrong=[
            (0.5, "C'est la probabilité. On cherche le score qui la donne."),
            (
                -beta_0,
                "C'est ce que doivent apporter les majuscules et les liens. Le score compte aussi la constante.",
            ),
        ],
    ),
    exercises.step(
        "Mots nécessaires",
        mots_requis,
        wrong=[
            (
                -beta_0 / beta[1],
                "C'est le nombre de liens. Un mot en majuscules n'apporte que 0,15.",
            ),
            (
                mots_requis + 1,
                "Il suffit d'atteindre le score, sans le dépasser.",
            ),
        ],
    ),
)

# %% [markdown]
# Un lien de plus, à nombre de majuscules égal, multiplie la cote de spam par
# $e^{0,25} = {{ np.exp(beta[1]):.2f }}$. Un mot en majuscules de plus, à nombre de liens égal, la multiplie
# par $e^{0,15} = {{ np.exp(beta[0]):.2f }}$. Composez maintenant vos propres courriels. Si vous supprimez
# les six liens du réglage de départ, combien de mots en majuscules faut-il ajouter pour retrouver le même
# score ?

# %% tags=["hide-code"]
from logitlab.explore import explorable, slider
from logitlab.figures import spam as figures


@explorable(
    mots=slider("Mots en majuscules", 0, 24, step=2, value=4),
    liens=slider("Liens", 0, 14, step=2, value=6),
)
def filtre(mots, liens):
    z = score_de([mots, liens])
    p = models.sigmoid(z)
    return (
        figures.terms(*beta * [mots, liens], beta_0),
        figures.probability(z),
        f"Score : {number(z, '.2f')}. Probabilité : {number(p, '.3f')}. "
        f"Le courriel est **{'bloqué' if p >= 0.5 else 'accepté'}**.",
    )


filtre

# %% tags=["hide"]
assert score_de([10, 0]) == score_de([0, 6])

# %% [markdown]
# !!! warning "Erreur fréquente"
#     Conclure que les liens « comptent plus » parce que 0,25 est plus grand que 0,15. Un lien compte plus
#     qu'un mot en majuscules, et c'est tout : un coefficient est un effet **par unité**. La contribution
#     d'un prédicteur dépend aussi de sa valeur : dix mots en majuscules apportent au score autant que six
#     liens.

# %% [markdown] tags=["exercise"]
# Une collègue réécrit le filtre en comptant les mots en majuscules par dizaines : pour 20 mots, elle écrit
# $x_1 = 2$. Elle veut conserver exactement les mêmes probabilités. Que devient le coefficient des
# majuscules ?
#
# ??? tip "Indice"
#     Le produit du coefficient par $x_1$ doit rester le même pour chaque courriel.
#
# ??? success "Solution"
#     $x_1$ est divisé par dix, donc son coefficient est multiplié par dix : il vaut {{ 10 * beta[0]:.1f }}, et
#     dépasse maintenant celui des liens. Pourtant, aucun score n'a bougé. Ranger les prédicteurs d'après
#     leurs coefficients n'a donc pas de sens tant que leurs unités ne sont pas comparables. La
#     [leçon suivante](frontiere.md) les met sur une même échelle.

# %% tags=["hide-code"]
assert 10 * beta[0] > beta[1]
exercises.choice(
    "unites",
    right=[
        (
            "Il dépasse celui des liens, sans que les majuscules pèsent davantage.",
            "Une unité vaut maintenant dix mots. Les contributions au score restent les mêmes.",
        )
    ],
    wrong=[
        (
            "Il dépasse celui des liens, et les majuscules deviennent l'indice principal.",
            "Aucun score n'a changé : le coefficient est plus grand parce que l'unité est plus grande.",
        ),
        (
            "Il est divisé par dix, comme le prédicteur auquel il s'applique.",
            "La contribution des majuscules serait alors divisée par cent.",
        ),
        (
            "Il ne change pas, car il mesure l'importance propre des majuscules.",
            "Un coefficient dépend de l'unité. S'il restait le même, la contribution serait divisée par dix.",
        ),
    ],
)

# %% [markdown]
# ## Quand le filtre se trompe
#
# Une lettre d'information peut être pleine de liens, et un escroc peut écrire sobrement. Voici dix
# courriels plus difficiles à classer. Un raccourci vous épargnera les exponentielles : la sigmoïde est
# strictement croissante et vaut 0,5 en zéro, donc $p \geq 0,5$ équivaut à $z \geq 0$.

# %% tags=["hide-code"]
serie_2 = np.array(
    [[16, 6], [6, 2], [0, 14], [4, 14], [8, 4], [2, 4], [22, 0], [0, 0], [30, 2], [10, 2]]
)  # fmt: skip
spam_2 = np.array([1, 0, 0, 1, 0, 1, 0, 0, 1, 0])
z_2 = score_de(serie_2)
m_2 = metrics.confusion(spam_2, models.sigmoid(z_2))
assert np.flatnonzero((z_2 >= 0) & (spam_2 == 1)).tolist() == [0, 3, 8]
assert np.flatnonzero((z_2 >= 0) & (spam_2 == 0)).tolist() == [2, 6]
assert np.flatnonzero((z_2 < 0) & (spam_2 == 1)).tolist() == [5]
presenter("EFGHIJKLMN", serie_2, spam_2, "Deuxième série")

# %% [markdown] tags=["exercise"]
# Le score est toujours $z = 0,15\,x_1 + 0,25\,x_2 - 3$. Au seuil de 0,5, comptez les deux sortes d'erreurs
# sur cette série, puis calculez les trois mesures.
#
# ??? tip "Indice"
#     Le signe de chaque score donne la décision. Comparez-la à la colonne « Réalité ».
#
# ??? tip "Second indice"
#     La précision se calcule parmi les courriels bloqués, et le rappel parmi les spams.
#
# ??? success "Solution"
#     | Courriel | Score | Case |
#     |---|--:|---|
#     | E | {{ z_2[0]:.1f }} | VP |
#     | F | {{ z_2[1]:.1f }} | VN |
#     | G | {{ z_2[2]:.1f }} | **FP** |
#     | H | {{ z_2[3]:.1f }} | VP |
#     | I | {{ z_2[4]:.1f }} | VN |
#     | J | {{ z_2[5]:.1f }} | **FN** |
#     | K | {{ z_2[6]:.1f }} | **FP** |
#     | L | {{ z_2[7]:.1f }} | VN |
#     | M | {{ z_2[8]:.1f }} | VP |
#     | N | {{ z_2[9]:.1f }} | VN |
#
#     L'exactitude vaut ${{ m_2.tp + m_2.tn }}/{{ m_2.n }} = {{ m_2.accuracy:.0% }}$, la précision
#     ${{ m_2.tp }}/{{ m_2.tp + m_2.fp }} = {{ m_2.precision:.0% }}$ et le rappel
#     ${{ m_2.tp }}/{{ m_2.tp + m_2.fn }} = {{ m_2.recall:.0% }}$. Les faux positifs G et K font baisser la
#     précision ; le faux négatif J fait baisser le rappel.

# %% tags=["hide-code"]
exercises.numeric(
    "deuxieme-serie",
    exercises.step(
        "Faux positifs",
        m_2.fp,
        wrong=[
            (
                m_2.fn,
                "Un faux positif est un courriel légitime que le filtre bloque. Il vous en manque un, ou vous comptez les spams acceptés.",
            )
        ],
    ),
    exercises.step(
        "Faux négatifs",
        m_2.fn,
        wrong=[
            (
                m_2.fp,
                "Un faux négatif est un spam que le filtre accepte. Auriez-vous compté les courriels bloqués à tort ?",
            )
        ],
    ),
    question_mesure(
        "Exactitude",
        m_2.accuracy,
        [
            (
                1 - m_2.accuracy,
                "Vous avez compté les erreurs, ou les seuls vrais positifs. Additionnez VP et VN.",
            )
        ],
    ),
    question_mesure(
        "Précision",
        m_2.precision,
        [
            (
                m_2.recall,
                "Vous avez calculé le rappel. Divisez par le nombre de courriels bloqués.",
            ),
            (
                m_2.accuracy,
                "Vous avez calculé l'exactitude, qui compte aussi les vrais négatifs.",
            ),
        ],
    ),
    question_mesure(
        "Rappel",
        m_2.recall,
        [
            (
                m_2.precision,
                "Vous avez calculé la précision. Divisez par le nombre de spams.",
            )
        ],
    ),
)

# %% [markdown]
# Perdre un vrai message est souvent plus grave que de recevoir un spam. On peut donc exiger du filtre qu'il soit
# plus sûr de lui avant de bloquer, en relevant le seuil. Le raccourci vaut pour tout seuil $s$. Le logit
# est lui aussi strictement croissant : on peut l'appliquer aux deux membres de $p \geq s$, et il change $p$ en $z$.
#
# $$p \geq s \iff z \geq \ln \frac{s}{1 - s}.$$

# %% tags=["hide-code"]
serie_3 = np.array(
    [[10, 14], [20, 0], [12, 8], [0, 20], [24, 4], [8, 10], [4, 2], [14, 10]]
)
spam_3 = np.array([1, 0, 1, 0, 1, 0, 0, 1])
z_3 = score_de(serie_3)
souple, severe = (
    metrics.confusion(spam_3, models.sigmoid(z_3), threshold=s)
    for s in (0.5, 0.8)
)
assert np.flatnonzero(z_3 >= models.logit(0.8)).tolist() == [0, 3, 4, 7]
assert np.flatnonzero(z_3 < 0).tolist() == [6] and z_3[1] == 0
presenter("OPQRSTUV", serie_3, spam_3, "Troisième série")

# %% [markdown] tags=["exercise"]
# Comptez les faux positifs de cette série au seuil de 0,5. Passez ensuite au seuil de 0,8 : quel score
# faut-il atteindre, et combien reste-t-il d'erreurs de chaque sorte ? On donne
# $\ln 2 = {{ np.log(2):.4f }}$.
#
# ??? tip "Indice"
#     Un score nul suffit pour être bloqué au seuil de 0,5. Et une probabilité de 0,8 correspond à une cote
#     de 4.
#
# ??? success "Solution"
#     Le score à atteindre devient $\ln 4 = 2 \ln 2 = {{ models.logit(0.8):.2f }}$.
#
#     | Courriel | Score | À 0,5 | À 0,8 |
#     |---|--:|---|---|
#     | O | {{ z_3[0]:.1f }} | VP | VP |
#     | P | {{ z_3[1]:.1f }} | **FP** | VN |
#     | Q | {{ z_3[2]:.1f }} | VP | **FN** |
#     | R | {{ z_3[3]:.1f }} | **FP** | **FP** |
#     | S | {{ z_3[4]:.1f }} | VP | VP |
#     | T | {{ z_3[5]:.1f }} | **FP** | VN |
#     | U | {{ z_3[6]:.1f }} | VN | VN |
#     | V | {{ z_3[7]:.1f }} | VP | VP |
#
#     Les faux positifs passent de {{ souple.fp }} à {{ severe.fp }}, et les faux négatifs de {{ souple.fn }} à
#     {{ severe.fn }} : on échange des erreurs d'une sorte contre des erreurs de l'autre. Aucun seuil ne peut
#     sauver R sans laisser passer O, car ils ont le même score. Pour les distinguer, il faudrait changer de
#     modèle.

# %% tags=["hide-code"]
assert z_3[0] == z_3[3]
exercises.numeric(
    "troisieme-serie",
    exercises.step(
        "Faux positifs à 0,5",
        souple.fp,
        wrong=[
            (
                souple.fp - 1,
                "Regardez le courriel P : une probabilité égale au seuil suffit pour être bloqué.",
            )
        ],
    ),
    exercises.step(
        "Score à atteindre à 0,8",
        models.logit(0.8),
        digits=2,
        wrong=[
            (0.8, "C'est le seuil sur la probabilité. Prenez son logit."),
            (0.8 / (1 - 0.8), "C'est la cote. Le score est son logarithme."),
            (
                models.sigmoid(0.8),
                "Vous avez appliqué la sigmoïde au seuil. Il faut sa réciproque, le logit.",
            ),
        ],
    ),
    exercises.step(
        "Faux positifs à 0,8",
        severe.fp,
        wrong=[
            (
                souple.fp,
                "C'est le compte au seuil de 0,5. Certains de ces courriels passent maintenant.",
            )
        ],
    ),
    exercises.step(
        "Faux négatifs à 0,8",
        severe.fn,
        wrong=[
            (
                souple.fn,
                "Le score de Q est positif, mais atteint-il le logit du nouveau seuil ?",
            )
        ],
    ),
)

# %% [markdown]
# ## Les mêmes calculs avec NumPy
#
# Revenons aux quatre premiers courriels. Le produit matriciel `courriels @ beta` multiplie chaque colonne
# par son coefficient et fait la somme, ligne par ligne. Trois lignes de code refont ainsi les trois
# premières parties.

# %%
from logitlab import metrics

z = beta_0 + courriels @ beta
p = 1 / (1 + np.exp(-z))
decision = (p >= 0.5).astype(int)

print("Scores :", z.round(2))
print("Probabilités :", p.round(3))
print("Décisions :", decision)
metrics.confusion(spam, p, threshold=0.5)

# %% [markdown]
# Vous devez retrouver vos résultats. La fonction `metrics.confusion` compare les décisions au tableau
# `spam` et dresse la matrice : ses deux cases d'erreurs, FP et FN, sont bien à zéro.
#
# Une fois le modèle ajusté, scikit-learn ne fait rien de plus dans `decision_function`, `predict_proba` et
# `predict`, à ceci près que `predict` applique $p > 0,5$ : il laisserait passer le courriel aux 12 liens.

# %% tags=["hide"]
from sklearn.linear_model import LogisticRegression

assert np.array_equal(decision, spam) and np.allclose(p, probas)
copie = LogisticRegression().fit(courriels, spam)
copie.intercept_[:], copie.coef_[:] = beta_0, beta
assert np.allclose(copie.decision_function(courriels), z)
assert np.allclose(copie.predict_proba(courriels)[:, 1], p)
assert copie.predict([[0, 12]])[0] == 0

# %% [markdown] tags=["exercise"]
# Il reste à programmer la quatrième partie. Écrivez la fonction qui renvoie la précision, puis le rappel.
# Le tableau `y` contient la réalité (1 pour un spam, 0 sinon), et `decision` la réponse du filtre (1 s'il
# bloque, 0 sinon). Il y a toujours au moins un spam et un courriel bloqué.
#
# ??? tip "Indice"
#     `np.sum((y == 1) & (decision == 1))` compte les vrais positifs.
#
# ??? success "Solution"
#     Les deux mesures ont le même numérateur. Seul change le groupe auquel on le rapporte : les courriels
#     bloqués pour la précision, les spams pour le rappel.


# %% tags=["hide-code"]
def precision_et_rappel(y, decision):
    """Le couple (précision, rappel), entre 0 et 1."""
    vp = np.sum((y == 1) & (decision == 1))
    return vp / np.sum(decision == 1), vp / np.sum(y == 1)


def echanges(y, decision):
    vp = np.sum((y == 1) & (decision == 1))
    return vp / np.sum(y == 1), vp / np.sum(decision == 1)


def avec_exactitude(y, decision):
    return np.mean(y == decision), np.mean(decision[y == 1])


def toutes_les_justes(y, decision):
    justes = np.sum(y == decision)
    return justes / np.sum(decision == 1), justes / np.sum(y == 1)


def autre_essai(hasard):
    n = hasard.integers(6, 16)
    y, decision = hasard.integers(2, size=(2, n))
    y[hasard.integers(n)] = decision[hasard.integers(n)] = 1
    return y, decision


exercises.code(
    "precision-et-rappel",
    precision_et_rappel,
    inputs=[
        (spam, decision),
        (spam_2, (z_2 >= 0).astype(int)),
        (spam_3, (z_3 >= 0).astype(int)),
    ],
    draw=autre_essai,
    wrong=[
        (
            echanges,
            "Vous avez échangé les deux mesures. La précision se divise par le nombre de courriels bloqués.",
        ),
        (
            avec_exactitude,
            "Votre premier nombre est l'exactitude. La précision ne regarde que les courriels bloqués.",
        ),
        (
            toutes_les_justes,
            "`y == decision` compte aussi les vrais négatifs. Ne gardez que les vrais positifs.",
        ),
    ],
)

# %% [markdown]
# ## À retenir
#
# - Prédire, c'est calculer un score, sans oublier la constante, lui appliquer la sigmoïde, puis comparer la
#   probabilité au seuil.
# - Pour décider, le score suffit : $p \geq s$ équivaut à $z \geq \operatorname{logit}(s)$, soit $z \geq 0$
#   au seuil de 0,5.
# - Les faux positifs font baisser la précision, les faux négatifs le rappel, et tous deux l'exactitude.
# - Un coefficient est un effet par unité. Sa taille ne dit pas, à elle seule, l'importance du prédicteur.
