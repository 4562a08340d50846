@import org.tilejudge.judge.Verdict
@import org.tilejudge.message.Language
@param Language lang
@param Verdict verdict
@if(verdict != null)<abbr class="verdict ${Tones.of(verdict)}" title="${lang.translate(verdict.meaning())}">${verdict.name()}</abbr>@endif
