# Regenerates the values that the tests of standard errors and confirmatory models expect. From the project's root:
#   Rscript core/src/test/r/inference-reference.R
suppressMessages({ library(lavaan); library(GPArotation) })
set.seed(1)
out <- file("core/src/test/resources/org/truefactor/testing/lavaan.properties", "w")
writeLines(paste0("# Written by core/src/test/r/inference-reference.R with R ", getRversion(), ", lavaan ", packageVersion("lavaan"),
                  " and GPArotation ", packageVersion("GPArotation"),
                  ". Rows end in semicolons."), out)
put <- function(key, x) {
  x <- if (is.matrix(x) || is.data.frame(x)) as.matrix(x) else t(c(x))
  writeLines(paste0(key, "=", paste(apply(signif(x, 7), 1, paste, collapse = " "), collapse = ";")), out)
}
# RMSEA's interval is that of the statistic shown. After MLR, lavaan's own scales the degrees of freedom instead.
measures <- function(fit, scaled = TRUE) {
  m <- fitMeasures(fit, paste0(c("chisq", "df", "cfi", "tli", "rmsea"), if (scaled) ".scaled"), fm.args = list(robust = FALSE))
  groups <- lavInspect(fit, "ngroups")
  size <- (nobs(fit) - groups * (lavInspect(fit, "options")$estimator != "ML")) / groups
  centre <- function(share) if (pchisq(m[1], m[2]) < share) 0 else uniroot(function(l) pchisq(m[1], m[2], l) - share, c(0, 2 * m[1] + 50), tol = 1e-10)$root
  c(m, sqrt(c(centre(0.95), centre(0.05)) / (m[2] * size)))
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

# Exploratory models: lavaan's covariance of an unrotated solution, through the numerical derivative of the whole
# rotation by GPArotation or R. lavaan's own errors of an oblique solution differ from these by up to a tenth.
explore <- function(key, data, k, rotate, ..., scaled = FALSE) {
  fit <- efa(data, nfactors = k, ov.names = setdiff(names(data), c("g", "w")), rotation = "none", output = "lavaan", ...)
  unrotated <- function(theta) {
    m <- lav_model_set_parameters(fit@Model, theta)@GLIST
    m$lambda / if (is.null(m$tau)) sqrt(rowSums(m$lambda^2) + diag(m$theta)) else 1
  }
  theta <- lav_model_get_parameters(fit@Model)
  at <- unclass(rotate(unrotated(theta)))
  outputs <- function(theta) {
    A <- unrotated(theta)
    L <- unclass(rotate(A))
    L <- L %*% diag(sign(colSums(L * at)))
    Phi <- solve(crossprod(qr.solve(A, L)))
    c(L, 1 - rowSums(A^2), Phi[upper.tri(Phi)])
  }
  J <- sapply(seq_along(theta), function(i) (outputs(theta + 1e-3 * (seq_along(theta) == i)) - outputs(theta - 1e-3 * (seq_along(theta) == i))) / 2e-3)
  errors <- sqrt(diag(J %*% vcov(fit) %*% t(J)))
  put(paste0(key, ".loadings"), at)
  put(paste0(key, ".errors"), matrix(errors[seq_along(at)], ncol = k))
  put(paste0(key, ".uniquenesses"), errors[length(at) + seq_len(nrow(at))])
  put(paste0(key, ".phi"), sort(tail(errors, k * (k - 1) / 2)))
  if (scaled) put(paste0(key, ".test"), measures(fit))
}
gpa <- function(f, ...) function(A) suppressWarnings(f(A, ..., eps = 1e-8, maxit = 2000))$loadings
geomin <- gpa(geominQ, delta = 0.01)
target <- ifelse(outer(0:8 %/% 3, 0:2, "=="), NA, 0)
explore("oblimin", hs, 3, gpa(oblimin))
explore("kaiser", hs, 3, gpa(oblimin, normalize = TRUE))
explore("varimax", hs, 3, gpa(Varimax, normalize = TRUE))
explore("target", hs, 3, function(A) gpa(targetQ, Target = target)(A %*% with(svd(crossprod(A, is.na(target))), u %*% t(v))))
explore("promax", hs, 3, function(A) promax(varimax(A, eps = 1e-15)$loadings, m = 4)$loadings)
explore("none", hs, 3, function(A) A %*% eigen(crossprod(A / sqrt(1 - rowSums(A^2))), symmetric = TRUE)$vectors)
explore("robust", hs, 3, geomin, estimator = "MLR", scaled = TRUE)
explore("gaps", gappy, 3, geomin, missing = "ml")
explore("robustGaps", gappy, 3, geomin, missing = "ml", estimator = "MLR", scaled = TRUE)
explore("weights", hs, 3, geomin, sampling.weights = "w", scaled = TRUE)
explore("wlsmv", survey, 2, geomin, ordered = TRUE, missing = "pairwise", scaled = TRUE)
explore("ulsmv", survey, 2, geomin, ordered = TRUE, missing = "pairwise", estimator = "ULSMV", scaled = TRUE)
explore("ordinalWeights", na.omit(survey), 2, geomin, ordered = TRUE, sampling.weights = "w", scaled = TRUE)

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
confirm("mixed", three, mixed, ordered = c("x1", "x2", "x4", "x7"), estimator = "ULSMV")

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
