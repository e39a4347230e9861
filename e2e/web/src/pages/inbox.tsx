import { Action, Link, List } from '../parts';
import { all } from '../store';

export function Inbox() {
  return (
    <>
      <h1>Inbox</h1>
      <List label="Notices" items={all('inbox').reverse()} empty="You are all caught up.">
        {({ id, text, link, seen }) => (
          <>
            <p class={seen ? '' : 'unread'}>
              <Link to={link}>{text}</Link>
            </p>
            {!seen && <Action path={`/inbox/${id}/seen`}>Mark as read</Action>}
          </>
        )}
      </List>
    </>
  );
}

export function Feedback() {
  return (
    <>
      <h1>Feedback</h1>
      <p>What you write here goes to the inbox of everyone in your team.</p>
      <iframe title="Feedback form" src="/feedback-form.html" />
    </>
  );
}
