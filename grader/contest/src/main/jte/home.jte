@param Page page
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.problems"), body = @`
<h1>${lang.text("contest.nav.problems")}</h1>
<div id="problems" data-live>
  @if(page.who().disqualified())
    <p class="outcome bad sentence">${lang.text("contest.refusal.disqualified")}</p>
  @endif
  <ul class="cards">
    @for(var problem : page.context().problems(page.who()))
      <li><a href="/problems/${problem.label()}"><b>${problem.label()}</b> ${problem.statement(page.language()).title()}</a></li>
    @else
      <li class="note">${lang.text("contest.home.not-started")}</li>
    @endfor
  </ul>
</div>
@template.rules(page)
<h2>${lang.text("contest.home.submissions")}</h2>
<div id="history" data-live>@template.history(page, page.context().submissions().of(page.who()))</div>
<div id="all-news" data-live>
  !{var announcements = page.announcements();}
  @if(announcements.size() > 2)
    <h2>${lang.text("contest.home.earlier-announcements")}</h2>
    @for(var announcement : announcements.subList(2, announcements.size()))@template.announcement(page, announcement)@endfor
  @endif
</div>
`)
