# Writes haven.zsav, with haven 2.5.5.
library(haven)
write_sav(data.frame(
  who = c("Zoë", "none given", ""),
  essay = c(paste0(strrep("a", 254), "é", strrep("b", 300), "end"), "short", ""),
  agreeableness_1 = labelled_spss(c(1, 99, NA), c(Never = 1, `Très souvent` = 5, `No answer` = 99),
                                  na_values = c(98, 99), label = "I'm kind – mostly"),
  größe = labelled_spss(c(1.75, -3, 1e300), na_values = 999, na_range = c(-Inf, -1))
), "haven.zsav", compress = "zsav")
