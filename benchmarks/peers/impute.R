# Fills a table's gaps with pcaMethods' PPCA. Tables are CSV with no header, and NaN for a gap.
# Usage: impute.R OUT IN K, or impute.R OUT to write the package's complete metabolite data.
arguments <- commandArgs(TRUE)
if (length(arguments) == 1) {
  data(metaboliteDataComplete, package = "pcaMethods")
  result <- metaboliteDataComplete
} else {
  x <- as.matrix(read.csv(arguments[2], header = FALSE, na.strings = "NaN"))
  model <- pcaMethods::pca(x, method = "ppca", nPcs = as.integer(arguments[3]), seed = 1)
  result <- pcaMethods::completeObs(model)
}
write.table(result, arguments[1], sep = ",", row.names = FALSE, col.names = FALSE)
