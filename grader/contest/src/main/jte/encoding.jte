@param Page page
<label>${page.say("The file's encoding")}
  <select name="encoding"><option>UTF-8</option><option value="GB18030">GBK / GB18030</option></select>
</label>
