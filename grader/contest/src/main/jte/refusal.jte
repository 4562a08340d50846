@param Page page
@param org.tilejudge.web.Refusal refusal
@param String typed
@param String back
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.refusal.title"), body = @`
<h1>${lang.text("contest.refusal.title")}</h1>
@template.alert(page, refusal)
@template.typed(page, typed)
<p>
  @if(!back.isEmpty())<a href="${back}">${lang.text("contest.refusal.back")}</a> ·@endif
  <a href="/">${lang.text("contest.refusal.home")}</a>
</p>
`)
