@param Page page
@param org.tilejudge.web.Refusal refusal = null
@param String typed = ""
@param String back = ""
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.sign-in"), body = @`
<h1>${lang.text("contest.nav.sign-in")}</h1>
@template.alert(page, refusal)
<form method="post" action="/sign-in" class="row">
  <input type="hidden" name="next" value="${back}">
  <label>${lang.text("contest.form.code")}
    <input id="code" name="code" class="code" size="24" placeholder="XXXX-XXXX-XXXX-XXXX" required autofocus
           autocomplete="off" autocapitalize="characters" spellcheck="false">
  </label>
  <button class="main">${lang.text("contest.nav.sign-in")}</button>
</form>
@template.typed(page, typed)
`)
