@param String heading
@param String text
@if(!text.isBlank())<h3>${heading}</h3><pre>${text}</pre>@endif
