@param String caption
@param String text
@if(!text.isBlank())
  <figure><figcaption class="note">${caption}</figcaption><pre>${text.stripTrailing()}</pre></figure>
@endif
