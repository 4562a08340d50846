@param Page page
@param org.tilejudge.contest.model.Refusal refusal = null
@template.frame(page = page, title = page.say("Sign in"), body = @`
<h1>${page.say("Sign in")}</h1>
@template.alert(page, refusal)
<form method="post" action="/sign-in" class="row">
  <label>${page.say("The code that the organiser gave you")}
    <input id="code" name="code" class="code" size="24" placeholder="XXXX-XXXX-XXXX-XXXX" required autofocus
           autocomplete="off" autocapitalize="characters" spellcheck="false">
  </label>
  <button class="main">${page.say("Sign in")}</button>
</form>
`)
