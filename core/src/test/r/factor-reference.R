# Regenerates the values that the factor-analysis tests expect. From the project's root:
#   Rscript core/src/test/r/factor-reference.R
suppressMessages({ library(psych); library(GPArotation); library(lavaan) })
set.seed(1)
out <- file("core/src/test/resources/org/truefactor/factor/reference.properties", "w")
versions <- sapply(c("psych", "GPArotation", "lavaan"), function(p) paste(p, packageVersion(p)))
writeLines(c(paste0("# Written by core/src/test/r/factor-reference.R with R ", getRversion(), ", ", toString(versions), "."),
             "# box26 is from GPArotation; thurstone and burt are from psych (all GPL-2 or later). Rows end in semicolons."), out)
put <- function(key, x) {
  x <- if (is.matrix(x)) unclass(x) else t(unname(x))
  writeLines(paste0(key, "=", paste(apply(signif(x, 9), 1, paste, collapse = " "), collapse = ";")), out)
}
# Most variance first, and positive column sums.
arrange <- function(L, Phi = NULL, first = FALSE) {
  L <- unclass(L)
  if (is.null(Phi)) Phi <- diag(ncol(L))
  size <- diag(Phi %*% crossprod(L))
  if (first) size[1] <- Inf
  turn <- diag(sign(colSums(L)), ncol(L))[, order(-size)]
  list(L = L %*% turn, Phi = t(turn) %*% Phi %*% turn, turn = turn)
}
solution <- function(key, r, first = FALSE) {
  a <- arrange(r$loadings, r$Phi, first)
  put(paste0(key, ".loadings"), a$L)
  put(paste0(key, ".phi"), a$Phi)
  invisible(a)
}
tight <- list(opt = list(factr = 1, pgtol = 0, maxit = 5000))
ml <- function(x, k, ...) factanal(x, k, rotation = "none", control = tight, ...)
gpa <- function(f, A, ...) f(A, ..., randomStarts = 50, eps = 1e-8, maxit = 20000)

hs <- read.csv("docs/examples/holzinger.csv")[, -1]
bfi <- read.csv("docs/examples/bfi.csv")
complete <- na.omit(bfi)
n <- nrow(hs)
R <- cor(hs)

# Maximum likelihood, its tests and indices
fit <- ml(hs, 3)
A <- unclass(fit$loadings)
put("hs.uniquenesses", fit$uniquenesses)
put("hs.test", c(fit$STATISTIC, fit$dof, fit$PVAL))
put("hs.eigenvalues", eigen(R)$values)
p <- fa(hs, 3, fm = "ml")
put("hs.psych", c(p$TLI, p$BIC, p$RMSEA[2:3]))
put("hs.explained", sort(p$Vaccounted[1, ], decreasing = TRUE))
put("hs.residuals", R - tcrossprod(A) - diag(fit$uniquenesses))
kmo <- KMO(R)
bartlett <- cortest.bartlett(R, n)
put("hs.kmo", c(kmo$MSA, kmo$MSAi))
put("hs.bartlett", c(bartlett$chisq, bartlett$df))
put("hs.cfi", 1 - (fit$STATISTIC - fit$dof) / (bartlett$chisq - bartlett$df))
centre <- function(share) uniroot(function(l) pchisq(fit$STATISTIC, fit$dof, l) - share, c(0, 100), tol = 1e-12)$root
put("hs.rmsea", sqrt(c(fit$STATISTIC - fit$dof, centre(0.95), centre(0.05)) / (fit$dof * (n - 1))))
model <- function(x, k, ...) efa(x, nfactors = k, rotation = "none", output = "lavaan", meanstructure = TRUE, se = "none", ...)
put("hs.lavaan", fitMeasures(model(hs, 3), c("logl", "bic", "srmr_bentler_nomean")))

# Rotations, on five factors so that they differ
B <- unclass(ml(complete, 5)$loadings)
solution("varimax", gpa(Varimax, B, normalize = TRUE))
solution("varimax.raw", gpa(Varimax, B))
solution("quartimax", gpa(quartimax, B, normalize = TRUE))
solution("equamax", gpa(cfT, B, kappa = 5 / 50, normalize = TRUE))
solution("oblimin", gpa(oblimin, B))
solution("oblimin.kaiser", gpa(oblimin, B, normalize = TRUE))
solution("oblimin.gamma", gpa(oblimin, B, gam = -0.5))
solution("geomin", gpa(geominQ, B))
solution("geomin.epsilon", gpa(geominQ, B, delta = 0.1))
solution("bifactor", gpa(bifactorT, B), first = TRUE)
V <- unclass(varimax(B, eps = 1e-14)$loadings)
for (power in 3:4) {
  r <- promax(V, power)
  solution(paste0("promax", power), list(loadings = r$loadings, Phi = solve(crossprod(r$rotmat))))
}
data(Thurstone, package = "GPArotation")
put("box26", box26)
put("box26.geomin", tail(geominQ(box26, randomStarts = 200)$Table[, 2], 1))

# Least squares
u <- fa(complete, 5, fm = "pa", rotate = "none", min.err = 1e-12, max.iter = 10000)
put("bfi.paf", u$uniquenesses)
put("bfi.minres", fa(complete, 5, fm = "minres", rotate = "none")$uniquenesses)

# Scores of the first rows, standardised with divisor n, and their determinacy
scores <- function(key, x, f, method, name) {
  w <- factor.scores(cor(x), f$L, Phi = f$Phi, method = method)$weights
  put(paste0(key, ".", name), (scale(x) * sqrt(nrow(x) / (nrow(x) - 1)))[1:4, ] %*% w)
  put(paste0(key, ".", name, ".determinacy"), diag(t(w) %*% f$L %*% f$Phi) / sqrt(diag(t(w) %*% cor(x) %*% w)))
}
oblique <- solution("hs.oblimin", gpa(oblimin, A))
axes <- gpa(oblimin, unclass(u$loadings))
methods <- c(regression = "Thurstone", bartlett = "Bartlett", "anderson-rubin" = "Anderson", "ten-berge" = "tenBerge")
for (name in names(methods)) {
  scores("hs.scores", hs, oblique, methods[[name]], name)
  scores("bfi.scores", complete, arrange(axes$loadings, axes$Phi), methods[[name]], name)
}

# Reliability of each factor's scale
five <- gpa(oblimin, B)
five <- arrange(five$loadings, five$Phi)
common <- tcrossprod(B)
put("bfi.reliability", t(sapply(1:5, function(f) {
  keys <- sign(five$L[, f]) * (max.col(abs(five$L)) == f & abs(five$L[, f]) >= 0.3)
  total <- c(keys %*% (common + diag(1 - diag(common))) %*% keys)
  keyed <- sweep(complete, 2, keys, "*")[, keys != 0]
  c(suppressWarnings(psych::alpha(keyed, warnings = FALSE))$total$std.alpha, keys %*% common %*% keys / total)
})))

# Rules for the number of factors
rules <- suppressWarnings(vss(complete, n = 10, fm = "ml", rotate = "none", plot = FALSE))
put("bfi.map", rules$map)
put("bfi.bic", which.min(rules$vss.stats$BIC))
values <- eigen(cor(complete))$values
left <- (25 - c(0, cumsum(values)[-25])) / (25:1)
put("bfi.ekc", which(values <= pmax(1, left * (1 + sqrt(25 / nrow(complete)))^2))[1] - 1)
chance <- replicate(4000, eigen(cor(matrix(rnorm(n * 9), n)), only.values = TRUE)$values)
put("hs.chance", apply(chance, 1, quantile, 0.95))
chance <- replicate(300, eigen(cor(matrix(rnorm(400 * 200), 400)), only.values = TRUE)$values[1:5])
put("chance.400x200", apply(chance, 1, quantile, 0.95))

# Gaps. Cell (i, j) of the gappy table is missing where (i * j + i + 2 j) mod 7 is below 3.
gappy <- as.matrix(hs)
gappy[(row(gappy) * col(gappy) + row(gappy) + 2 * col(gappy)) %% 7 < 3] <- NA
gappy[seq(1, n, 3), c(1, 2, 4, 7, 8)] <- NA
gappy <- as.data.frame(gappy)
for (case in list(list("bfi", bfi, 5), list("gappy", gappy, 3))) {
  full <- suppressWarnings(model(case[[2]], case[[3]], missing = "ml"))
  put(paste0(case[[1]], ".fiml"), fitMeasures(full, c("logl", "chisq", "df", "rmsea", "rmsea.ci.lower", "rmsea.ci.upper", "tli", "cfi", "bic")))
  put(paste0(case[[1]], ".fiml.uniquenesses"), diag(lavInspect(full, "std")$theta))
  put(paste0(case[[1]], ".fiml.means"), lavInspect(full, "est")$nu[, 1])
}
put("gappy.em", cov2cor(lavInspect(full, "h1")$cov))
put("gappy.pairwise", cor(gappy, use = "pairwise"))
put("gappy.spearman", cor(gappy, use = "pairwise", method = "spearman"))
put("hs.spearman", cor(hs, method = "spearman"))

# Ordered answers
items <- complete[, 1:10]
put("bfi.polychoric", lavCor(items, ordered = names(items)))
put("bfi.polychoric.pairwise", lavCor(bfi[, 1:10], ordered = names(items), missing = "pairwise"))
mixed <- data.frame(a = as.integer(hs$x1 > 5), b = as.integer(hs$x2 > 6), c = findInterval(hs$x4, c(2, 3, 4)), d = hs$x5, e = hs$x6)
put("hs.mixed", lavCor(mixed, ordered = c("a", "b", "c")))
cells <- data.frame(a = rep(c(0, 0, 1), c(50, 30, 20)), b = rep(c(0, 1, 1), c(50, 30, 20)))
put("emptyCell", suppressWarnings(lavCor(cells, ordered = c("a", "b")))[1, 2])
neurotic <- complete[, 16:20]
one <- cfa("f =~ N1 + N2 + N3 + N4 + N5", neurotic, ordered = names(neurotic), estimator = "ULS", std.lv = TRUE)
put("bfi.ordinal.scores", lavPredict(one, method = "EBM")[1:6, 1])

# Standard errors of the rotated solution from 1,000 resamples
resampled <- replicate(1000, {
  r <- oblimin(unclass(factanal(hs[sample(n, replace = TRUE), ], 3, rotation = "none")$loadings), randomStarts = 3)
  match <- factor.congruence(r$loadings, oblique$L, digits = 9)
  turn <- sign(match) * (abs(match) == rep(apply(abs(match), 2, max), each = 3))
  c(unclass(r$loadings) %*% turn, t(turn) %*% r$Phi %*% turn)
})
errors <- apply(resampled, 1, sd)
put("hs.bootstrap.loadings", matrix(errors[1:27], 9))
put("hs.bootstrap.phi", matrix(errors[28:36], 3))

# Target rotation: zeros alone, and every cell
zeros <- kronecker(diag(3), rep(1, 3))
partial <- gpa(targetQ, A, Target = ifelse(zeros == 1, NA, 0))
signs <- diag(sign(colSums(partial$loadings)))
put("target.partial.loadings", partial$loadings %*% signs)
put("target.partial.phi", signs %*% partial$Phi %*% signs)
put("target.full.loadings", gpa(targetQ, A, Target = zeros %*% diag(c(0.7, -0.8, 0.7)))$loadings)

# Rotated components
kept <- sum(eigen(cor(complete))$values > 1)
components <- unclass(principal(complete, kept, rotate = "none")$loadings)
put("components.varimax", arrange(gpa(Varimax, components, normalize = TRUE)$loadings)$L)
turned <- principal(hs, 3, rotate = "oblimin", eps = 1e-9, maxit = 20000)
oblique <- solution("components.oblimin", turned)
put("components.oblimin.scores", (scale(hs) %*% solve(R, turned$loadings %*% turned$Phi) %*% oblique$turn)[1:4, ])

# Schmid and Leiman's solution
for (fm in c("ml", "minres")) {
  o <- omega(complete, 5, fm = fm, plot = FALSE)
  put(paste0("omega.", fm), c(o$omega_h, o$omega.tot, o$ECV))
}
o <- omega(Thurstone, 3, fm = "ml", plot = FALSE)
put("omega.thurstone.general", o$schmid$sl[, "g"])
put("omega.thurstone.groups", sort(o$omega.group$group[-1]))

# The agreeableness scale, whose first item is reversed
a <- psych::alpha(complete[, 1:5], keys = c(-1, 1, 1, 1, 1))
put("scale.alpha", a$total$raw_alpha)
put("scale.itemRest", a$item.stats$r.drop)
put("scale.alphaWithout", a$alpha.drop$raw_alpha)
put("scale.means", a$scores[1:4])
put("scale.ordinalAlpha", psych::alpha(unclass(lavCor(complete[, 1:5], ordered = TRUE)), keys = c(-1, 1, 1, 1, 1))$total$raw_alpha)
put("scale.alpha.pairwise", psych::alpha(bfi[, 1:5], keys = c(-1, 1, 1, 1, 1))$total$raw_alpha)
put("item.A1", c(mean(bfi$A1, na.rm = TRUE), sd(bfi$A1, na.rm = TRUE), sum(is.na(bfi$A1)), table(bfi$A1)))

# Tucker's congruence between the two schools
schools <- lapply(split(hs, read.csv("docs/examples/holzinger.csv")$school), function(rows) gpa(oblimin, unclass(ml(rows, 3)$loadings))$loadings)
put("schools.congruence", sort(apply(abs(factor.congruence(schools[[1]], schools[[2]], digits = 9)), 1, max)))

put("thurstone", psych::Thurstone)
data(Harman, package = "psych")
put("burt", Harman.Burt)
close(out)
