@param Page page
@template.frame(page = page, title = page.say("Problems"), body = @`
<h1>${page.say("Problems")}</h1>
<div id="problems" data-live>
  @if(page.who().disqualified())
    <p class="outcome bad sentence">${page.say("you have been disqualified; speak to an organiser")}</p>
  @endif
  <ul class="cards">
    @for(var challenge : page.venue().challenges(page.who()))
      <li><a href="/problems/${challenge.label()}"><b>${challenge.label()}</b> ${challenge.statement(page.language()).title()}</a></li>
    @else
      <li class="note">${page.say("The problems will appear here at the start.")}</li>
    @endfor
  </ul>
</div>
@template.rules(page)
<h2>${page.say("Your submissions")}</h2>
<div id="history" data-live>@template.history(page, page.venue().ledger().of(page.who()))</div>
<div id="all-news" data-live>
  !{var announcements = page.announcements();}
  @if(announcements.size() > 2)
    <h2>${page.say("Earlier announcements")}</h2>
    @for(var said : announcements.subList(2, announcements.size()))@template.announcement(page, said)@endfor
  @endif
</div>
`)
