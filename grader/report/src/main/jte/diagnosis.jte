@import org.tilejudge.lab.diagnosis.Diagnosis
@import org.tilejudge.report.DiagnosisView
@import org.tilejudge.report.language.Language
@param Diagnosis diagnosis
@param Language language
@for(var hint : diagnosis.hints())
  <div class="hint">
    <h3>${DiagnosisView.heading(hint, language)}</h3>
    <p>${DiagnosisView.evidence(hint, language)}</p>
    @if(hint.place() != null)
      @template.excerpt(hint.place().file() + ":" + hint.place().line(), hint.place().code())
    @endif
    <p>${language.translate(hint.cause().advice())}</p>
  </div>
@endfor
@if(diagnosis.smallest() != null)
  !{var smallest = diagnosis.smallest();}
  <h3>${DiagnosisView.heading(smallest, language)}</h3>
  <p>@template.verdict(smallest.verdict()) ${language.translate(smallest.message())}</p>
  @template.excerpt(language.say("its input"), smallest.input())
  @template.excerpt(language.say("its output"), smallest.output())
  @template.excerpt(language.say("a right output"), smallest.expected())
@endif
