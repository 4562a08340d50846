@import org.tilejudge.hints.Diagnosis
@import org.tilejudge.message.Language
@import org.tilejudge.view.page.PageParts
@param Diagnosis diagnosis
@param Language lang
@for(var hint : diagnosis.hints())
  <div class="hint">
    <h3>${DiagnosisView.heading(hint, lang)}</h3>
    <p>${DiagnosisView.evidence(hint, lang)}</p>
    @if(hint.place() != null)
      ${PageParts.excerpt(hint.place().file() + ":" + hint.place().line(), hint.place().code())}
    @endif
    <p>${lang.translate(hint.cause().advice())}</p>
  </div>
@endfor
@if(diagnosis.smallest() != null)
  !{var smallest = diagnosis.smallest();}
  <h3>${DiagnosisView.heading(smallest, lang)}</h3>
  <p>${PageParts.verdict(lang, smallest.verdict())} ${lang.translate(smallest.message())}</p>
  ${PageParts.excerpt(lang.say("its input"), smallest.input())}
  ${PageParts.excerpt(lang.say("its output"), smallest.output())}
  ${PageParts.excerpt(lang.say("a right output"), smallest.expected())}
@endif
