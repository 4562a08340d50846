@param Page page
@param org.tilejudge.judge.Verdict verdict
<abbr class="verdict ${Page.tone(verdict)}" title="${verdict.explanation().in(page.language())}">${verdict.name()}</abbr>
