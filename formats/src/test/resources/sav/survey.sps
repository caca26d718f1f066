* Writes the three pspp files of this folder, with PSPP 1.6.2.
SET LOCALE='UTF-8'.
DATA LIST LIST /who (A12) essay (A600) agreeableness_1 (F8.0) größe (F8.2) w (F8.2) day (SDATE10) took (TIME11).
BEGIN DATA
"Zoë" "" 1 1.75 2 2024-03-09 0:05:30
"none given" "short" 99 -3 0.5 1999-12-31 36:00:01
"Cy" "" . 1e300 . . .
END DATA.
IF $CASENUM = 1 essay = CONCAT(RPAD("", 254, "a"), "é", RPAD("", 300, "b"), "end").
VARIABLE LABELS agreeableness_1 "I'm kind – mostly".
VALUE LABELS agreeableness_1 1 "Never" 5 "Très souvent" 99 "No answer" /who "Cy" "Cyrus".
MISSING VALUES agreeableness_1 (98, 99) größe (LO THRU -1, 999) who ("Cy").
WEIGHT BY w.
SAVE OUTFILE="pspp-plain.sav" /UNCOMPRESSED.
SAVE OUTFILE="pspp.sav" /COMPRESSED.
SAVE OUTFILE="pspp.zsav" /ZCOMPRESSED.
