@import org.tilejudge.message.Language
@param Language lang
@param String caption
@param ShownAnswer answer
<p class="answer">
  <span class="note">${caption}</span>
  <b>${answer.summary().in(lang)}</b>
  @if(!answer.arrows().isEmpty())
    <br><span class="note">${lang.text("view.answer.blank-goes")}</span> <span class="arrows">${answer.arrows()}</span>
  @endif
</p>
