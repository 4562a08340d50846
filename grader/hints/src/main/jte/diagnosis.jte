@import org.tilejudge.formats.Format
@import org.tilejudge.message.Language
@import org.tilejudge.view.page.PageParts
@param DiagnosisView view
@param Format format
@param Language lang
!{var diagnosis = view.diagnosis();}
@for(var headed : view.headed().entrySet())
  !{var hint = headed.getValue();}
  <div class="hint">
    <h3>${headed.getKey().in(lang)}</h3>
    <p>${hint.evidence().in(lang)}</p>
    @if(hint.place() != null)
      ${PageParts.excerpt(hint.place().file() + ":" + hint.place().line(), hint.place().code())}
    @endif
    <p>${hint.cause().advice().in(lang)}</p>
  </div>
@endfor
@if(diagnosis.divergence() != null)
  <div class="hint">
    <h3>${DiagnosisView.heading(diagnosis.divergence()).in(lang)}</h3>
    <p>${diagnosis.divergence().message().in(lang)}</p>
  </div>
@endif
@if(diagnosis.smallest() != null)
  !{var smallest = diagnosis.smallest();}
  !{var given = DiagnosisView.given(smallest, format);}
  <div class="smallest">
    <h3>${DiagnosisView.heading(smallest).in(lang)}</h3>
    <p>${PageParts.verdictInWords(lang, smallest.verdict())} ${smallest.message().in(lang)}</p>
    ${PageParts.puzzle(lang, smallest.puzzle(), null, @`
      ${PageParts.answer(lang, lang.text("view.answer.given"), given.orElse(null))}
      ${PageParts.answer(lang, lang.text("view.answer.right"), DiagnosisView.right(smallest, format).orElse(null))}
    `)}
    <details class="raw" open="${DiagnosisView.boards(smallest) > 1 || (given.isEmpty() && !smallest.output().isBlank())}">
      <summary>${lang.text("view.as-text")}</summary>
      ${PageParts.excerpt(lang.text("hints.smallest.input"), smallest.input())}
      ${PageParts.excerpt(lang.text("hints.smallest.output"), smallest.output())}
      ${PageParts.excerpt(lang.text("hints.smallest.expected"), smallest.expected())}
    </details>
    @if(!smallest.reproduction().junit().isEmpty() || !view.command(smallest).isEmpty())
      <details class="raw">
        <summary>${lang.text("hints.smallest.again")}</summary>
        ${PageParts.excerpt(lang.text("hints.smallest.junit"), smallest.reproduction().junit())}
        ${PageParts.excerpt(lang.text("hints.smallest.draw"), view.command(smallest))}
      </details>
    @endif
  </div>
@endif
