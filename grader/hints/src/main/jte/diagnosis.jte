@import org.tilejudge.hints.Diagnosis
@import org.tilejudge.message.Language
@import org.tilejudge.view.page.PageParts
@param Diagnosis diagnosis
@param Language lang
@for(var hint : diagnosis.hints())
  <div class="hint">
    <h3>${DiagnosisView.heading(hint).in(lang)}</h3>
    <p>${hint.evidence().in(lang)}</p>
    @if(hint.place() != null)
      ${PageParts.excerpt(hint.place().file() + ":" + hint.place().line(), hint.place().code())}
    @endif
    <p>${hint.cause().advice().in(lang)}</p>
  </div>
@endfor
@if(diagnosis.smallest() != null)
  !{var smallest = diagnosis.smallest();}
  <h3>${DiagnosisView.heading(smallest).in(lang)}</h3>
  <p>${PageParts.verdict(lang, smallest.verdict())} ${smallest.message().in(lang)}</p>
  ${PageParts.excerpt(lang.text("hints.smallest.input"), smallest.input())}
  ${PageParts.excerpt(lang.text("hints.smallest.output"), smallest.output())}
  ${PageParts.excerpt(lang.text("hints.smallest.expected"), smallest.expected())}
@endif
