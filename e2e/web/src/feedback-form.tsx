// A page of its own, which the app shows in an iframe.
import { render } from 'preact';
import { post } from './api';
import { Form } from './form';

render(
  <Form
    button="Send feedback"
    onSubmit={(values) => post('/feedback', values).then(() => 'Thank you for your feedback.')}
  >
    <label>
      Topic
      <select name="topic">
        <option>Idea</option>
        <option>Problem</option>
        <option>Praise</option>
      </select>
    </label>
    <label>
      Your feedback
      <textarea name="feedback" rows={4} required />
    </label>
  </Form>,
  document.body,
);
