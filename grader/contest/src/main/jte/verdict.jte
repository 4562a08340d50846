@import org.tilejudge.view.page.Tones
@param Page page
@param org.tilejudge.judge.Verdict verdict
<abbr class="verdict ${Tones.of(verdict)}" title="${verdict.explanation().in(page.language())}">${verdict.name()}</abbr>
