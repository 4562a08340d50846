@import org.tilejudge.judge.Verdict
@param String words
@param Verdict verdict
<span class="verdict ${Tones.of(verdict)}">${words}</span>
