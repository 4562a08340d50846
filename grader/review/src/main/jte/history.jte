@param DeskPage page
@param HistoryScreen screen
!{var lang = page.language();}
!{var shown = screen.shown();}
@template.frame(page = page, title = lang.text("review.history"), here = "/history", body = @`
<main>
  <h1>${lang.text("review.history")}</h1>
  @if(shown.isEmpty())<p>${lang.text("review.no-history")}</p>@endif
  @for(var logged : shown)@template.logged(page, logged, screen.decisions().studentsOf(logged))@endfor
  @if(screen.hasMore())
    <p><a href="${page.url("/history/" + shown.get(shown.size() - 1).number())}">${lang.text("review.earlier")}</a></p>
  @endif
</main>
`)
