@param Page page
@param org.tilejudge.web.Refusal refusal
@if(refusal != null)<p class="outcome bad sentence" role="alert">${refusal.reason().in(page.language())}</p>@endif
