@import org.tilejudge.judge.Verdict
@param Verdict verdict
@if(verdict != null)<abbr class="verdict ${Tones.of(verdict)}" title="${verdict.meaning()}">${verdict.name()}</abbr>@endif
