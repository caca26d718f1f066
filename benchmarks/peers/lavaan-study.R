# Runs the lavaan calls that our reports print, for accuracy.LavaanStudy.
# Usage: lavaan-study.R STEM...  Reads STEM.csv and STEM.R, and writes STEM.out as lines of a key and a number.
suppressMessages(library(lavaan))
cat("lavaan", format(packageVersion("lavaan")), "\n")
named <- function(table, columns, prefix = "") {
  names <- paste(table$lhs, table$op, table$rhs)
  names <- sub(" ~1 $", " ~ 1", names)
  unlist(lapply(names(columns), function(key) setNames(table[[columns[[key]]]], paste0(prefix, key, " ", names))))
}
measures <- function(fit, prefix = "") {
  wanted <- c("chisq", "df", "rmsea", "cfi", "srmr", "chisq.scaled", "cfi.scaled", "rmsea.scaled")
  found <- fitMeasures(fit, wanted, fm.args = list(robust = FALSE))
  setNames(c(found), paste0(prefix, names(found)))
}
one <- function(stem) {
  session <- list2env(list(d = read.csv(paste0(stem, ".csv")), summary = function(...) NULL, lavTestLRT = function(...) NULL))
  source(paste0(stem, ".R"), local = session)
  if (!lavInspect(session$fit, "converged")) return(c())
  values <- c(measures(session$fit),
              named(parameterEstimates(session$fit), list(est = "est", se = "se")),
              named(standardizedSolution(session$fit), list(std = "est.std", stdse = "se")),
              named(modindices(session$fit), list(mi = "mi", epc = "epc")))
  levels <- intersect(c("configural", "thresholds", "metric", "scalar", "strict"), names(session))
  for (i in seq_along(levels)) {
    fit <- session[[levels[i]]]
    if (!lavInspect(fit, "converged")) break
    prefix <- paste0(levels[i], " ")
    values <- c(values, measures(fit, prefix), named(subset(parameterEstimates(fit), group == 2), list(est = "est", se = "se"), prefix))
    if (i > 1) values[paste0(prefix, "difference")] <- lavTestLRT(session[[levels[i - 1]]], fit)[2, "Chisq diff"]
  }
  values[!is.na(values)]
}
for (stem in commandArgs(TRUE)) {
  values <- suppressWarnings(one(stem))
  writeLines(paste(names(values), sprintf("%.12g", values), sep = "\t"), paste0(stem, ".out"))
}
