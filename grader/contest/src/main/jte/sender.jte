@import org.tilejudge.web.Secrets
@param Page page
<%-- Every form of a signed-in reader has these. See WebRequest and RepeatedForms. --%>
<input type="hidden" name="as" value="${page.who().number()}"><input type="hidden" name="next" value="${page.path()}"><input type="hidden" name="once" value="${Secrets.token()}">
