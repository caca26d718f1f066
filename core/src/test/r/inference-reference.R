# Regenerates the values that the tests of standard errors and confirmatory models expect. From the project's root:
#   Rscript core/src/test/r/inference-reference.R
suppressMessages(library(lavaan))
set.seed(1)
out <- file("core/src/test/resources/org/truefactor/testing/lavaan.properties", "w")
writeLines(paste0("# Written by core/src/test/r/inference-reference.R with R ", getRversion(), " and lavaan ", packageVersion("lavaan"),
                  ". Rows end in semicolons."), out)
put <- function(key, x) {
  x <- if (is.matrix(x) || is.data.frame(x)) as.matrix(x) else t(c(x))
  writeLines(paste0(key, "=", paste(apply(signif(x, 7), 1, paste, collapse = " "), collapse = ";")), out)
}
measures <- function(fit, scaled = TRUE) {
  names <- c("chisq", "df", "cfi", "tli", "rmsea", "rmsea.ci.lower", "rmsea.ci.upper")
  fitMeasures(fit, if (scaled) paste0(names, ".scaled") else names, fm.args = list(robust = FALSE))
}

# The tables, as the tests' class Lavaan makes them. g is a group and w a sampling weight.
extend <- function(x) cbind(x, g = 1 + (seq_len(nrow(x)) > nrow(x) / 2), w = 0.5 + seq_len(nrow(x)) %% 4 / 2)
hs <- extend(read.csv("docs/examples/holzinger.csv")[, -1])
gappy <- hs
gappy[1:9][outer(seq_len(nrow(hs)), 1:9, function(i, j) (i * j + i + 2 * j) %% 11 == 0)] <- NA
mixed <- hs
mixed[c(1, 2, 4, 7)] <- lapply(hs[c(1, 2, 4, 7)], function(x) findInterval(x, mean(x) + c(-1, 0, 1)))
survey <- extend(read.csv("docs/examples/bfi.csv")[1:800, 6:15])
binary <- survey
binary[1:10] <- 1 * (survey[1:10] > 3)

# Exploratory models
explore <- function(key, data, k, rotation, ..., args = list(), scaled = FALSE) {
  items <- setdiff(names(data), c("g", "w"))
  fit <- efa(data, nfactors = k, ov.names = items, rotation = rotation, rotation.args = c(list(geomin.epsilon = 0.01), args), output = "lavaan", ...)
  s <- standardizedSolution(fit)
  put(paste0(key, ".loadings"), matrix(s$est.std[s$op == "=~"], ncol = k))
  put(paste0(key, ".errors"), matrix(s$se[s$op == "=~"], ncol = k))
  put(paste0(key, ".uniquenesses"), s$se[s$op == "~~" & s$lhs %in% items])
  put(paste0(key, ".phi"), sort(s$se[s$op == "~~" & s$lhs != s$rhs]))
  if (scaled) put(paste0(key, ".test"), measures(fit))
}
explore("oblimin", hs, 3, "oblimin")
explore("kaiser", hs, 3, "oblimin", args = list(row.weights = "kaiser"))
explore("varimax", hs, 3, "varimax", args = list(row.weights = "kaiser"))
explore("robust", hs, 3, "geomin", estimator = "MLR", scaled = TRUE)
explore("gaps", gappy, 3, "geomin", missing = "ml")
explore("robustGaps", gappy, 3, "geomin", missing = "ml", estimator = "MLR", scaled = TRUE)
explore("weights", hs, 3, "geomin", sampling.weights = "w", scaled = TRUE)
explore("wlsmv", survey, 2, "geomin", ordered = TRUE, missing = "pairwise", scaled = TRUE)
explore("ulsmv", survey, 2, "geomin", ordered = TRUE, missing = "pairwise", estimator = "ULSMV", scaled = TRUE)
explore("ordinalWeights", na.omit(survey), 2, "geomin", ordered = TRUE, sampling.weights = "w", scaled = TRUE)

# Promax, and no rotation: the delta method over R's own rotations, from lavaan's covariance of an unrotated solution.
plain <- efa(hs[1:9], nfactors = 3, rotation = "none", output = "lavaan")
delta <- function(key, rotate) {
  loadings <- function(theta) {
    m <- lav_model_set_parameters(plain@Model, theta)@GLIST
    total <- rowSums(m$lambda^2) + diag(m$theta)
    unclass(rotate(m$lambda / sqrt(total)))
  }
  theta <- lav_model_get_parameters(plain@Model)
  at <- loadings(theta)
  aligned <- function(x) x %*% diag(sign(colSums(x * at)))
  J <- sapply(seq_along(theta), function(i) {
    step <- 1e-3 * (seq_along(theta) == i)
    c(aligned(loadings(theta + step)) - aligned(loadings(theta - step))) / 2e-3
  })
  put(paste0(key, ".loadings"), at)
  put(paste0(key, ".errors"), matrix(sqrt(diag(J %*% vcov(plain) %*% t(J))), ncol = 3))
}
delta("promax", function(A) promax(varimax(A, eps = 1e-15)$loadings, m = 4)$loadings)
delta("none", function(A) A %*% eigen(crossprod(A / sqrt(1 - rowSums(A^2))), symmetric = TRUE)$vectors)

# Confirmatory models: the stated loadings and covariances as estimate, error, standardised value and its error
confirm <- function(key, model, data, ..., scaled = TRUE) {
  fit <- cfa(model, data, std.lv = TRUE, ...)
  stated <- parTable(fit)$user == 1
  put(paste0(key, ".parameters"), abs(cbind(parameterEstimates(fit)[stated, c("est", "se")], standardizedSolution(fit)[stated, c("est.std", "se")])))
  put(paste0(key, ".test"), c(measures(fit, scaled), fitMeasures(fit, "srmr")))
  invisible(fit)
}
three <- "visual =~ x1 + x2 + x3; verbal =~ x4 + x5 + x6; speed =~ x7 + x8 + x9"
fit <- confirm("ml", three, hs, scaled = FALSE)
put("ml.information", fitMeasures(fit, c("logl", "aic", "bic", "npar")))
put("ml.modifications", head(modindices(fit, sort. = TRUE), 5)[c("mi", "epc", "sepc.all")])
L <- lavInspect(fit, "std")$lambda
put("ml.validity", rbind(colSums(L)^2 / (colSums(L)^2 + colSums((L != 0) * (1 - L^2))), colSums(L^2) / 3))
R <- abs(cor(hs[1:9]))
within <- function(i) mean(R[i, i][upper.tri(diag(3))])
put("ml.htmt", mean(R[1:3, 4:6]) / sqrt(within(1:3) * within(4:6)))
higher <- "visual =~ x1 + x2 + x3 + x9; verbal =~ a*x4 + a*x5 + x6; speed =~ x7 + x8 + x9; g =~ visual + verbal + speed; x2 ~~ x7"
fit <- confirm("higher", higher, gappy[1:9], missing = "ml", estimator = "MLR")
put("higher.scores", sweep(lavPredict(fit)[1:12, ], 2, sqrt(diag(lavInspect(fit, "cov.lv"))), "/"))
two <- "order =~ C1 + C2 + C3 + C4 + C5; extra =~ E3 + E4 + E5 + E1 + E2"
fit <- confirm("ordinal", two, survey, ordered = TRUE, missing = "pairwise")
put("ordinal.scores", lavPredict(fit)[1:5, ])
confirm("mixed", three, mixed, ordered = c("x1", "x2", "x4", "x7"))

# Invariance: for each level the test, then the difference test
invariance <- function(key, model, data, equal, ..., scaled = TRUE) {
  fits <- lapply(0:length(equal), function(i) cfa(model, data, std.lv = TRUE, group = "g", group.equal = c("", equal[seq_len(i)])[if (i) -1 else 1], ...))
  differences <- c(0, sapply(seq_along(equal), function(i) lavTestLRT(fits[[i]], fits[[i + 1]])[2, "Chisq diff"]))
  put(key, cbind(t(sapply(fits, measures, scaled)), differences))
  invisible(fits)
}
steps <- c("loadings", "intercepts", "residuals")
fits <- invariance("invariance", three, hs, steps, scaled = FALSE)
put("invariance.means", subset(parameterEstimates(fits[[3]]), op == "~1" & group == 2 & !grepl("x", lhs))[c("est", "se")])
put("invariance.score", max(lavTestScore(fits[[3]])$uni$X2))
invariance("partial", three, gappy, steps, missing = "ml", estimator = "MLR", group.partial = c("x3~1", "x7~1", "visual=~x2"))
invariance("thresholds", two, survey, c("thresholds", steps), ordered = TRUE, missing = "pairwise", parameterization = "theta")
# Binary items have no step between the configural and the scalar model, in which the second group's residuals are free.
items <- names(binary)[1:10]
scalar <- paste(two, paste0(items, " ~~ c(1, NA)*", items, "; ", items, " ~ c(0, 0)*1", collapse = "; "), "order ~ c(0, NA)*1; extra ~ c(0, NA)*1", sep = "; ")
put("binary", measures(cfa(scalar, binary, std.lv = TRUE, group = "g", group.equal = c("thresholds", "loadings"), ordered = TRUE,
                           missing = "pairwise", parameterization = "theta")))
close(out)
