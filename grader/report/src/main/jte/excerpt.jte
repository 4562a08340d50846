@import org.tilejudge.message.Language
@param Language lang
@param String label
@param String text
@if(!text.isBlank())
  <figure><figcaption class="note">${lang.translate(label)}</figcaption><pre>${text.stripTrailing()}</pre></figure>
@endif
