@param String label
@param String text
@if(!text.isBlank())
  <figure><figcaption class="note">${label}</figcaption><pre>${text.stripTrailing()}</pre></figure>
@endif
