@param Page page
@param org.tilejudge.judge.Verdict verdict
<abbr class="verdict ${Page.tone(verdict)}" title="${page.translate(verdict.meaning())}">${verdict.name()}</abbr>
