@import org.tilejudge.lab.diagnosis.Diagnosis
@import org.tilejudge.report.DiagnosisView
@import org.tilejudge.message.Language
@param Diagnosis diagnosis
@param Language lang
@for(var hint : diagnosis.hints())
  <div class="hint">
    <h3>${DiagnosisView.heading(hint, lang)}</h3>
    <p>${DiagnosisView.evidence(hint, lang)}</p>
    @if(hint.place() != null)
      @template.excerpt(lang, hint.place().file() + ":" + hint.place().line(), hint.place().code())
    @endif
    <p>${lang.translate(hint.cause().advice())}</p>
  </div>
@endfor
@if(diagnosis.smallest() != null)
  !{var smallest = diagnosis.smallest();}
  <h3>${DiagnosisView.heading(smallest, lang)}</h3>
  <p>@template.verdict(lang, smallest.verdict()) ${lang.translate(smallest.message())}</p>
  @template.excerpt(lang, lang.say("its input"), smallest.input())
  @template.excerpt(lang, lang.say("its output"), smallest.output())
  @template.excerpt(lang, lang.say("a right output"), smallest.expected())
@endif
