@import org.tilejudge.judge.Verdict
@import org.tilejudge.message.Language
@param Language lang
@param Verdict verdict
<abbr class="verdict ${Tones.of(verdict)}" title="${verdict.explanation().in(lang)}">${verdict.name()}</abbr>
