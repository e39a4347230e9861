import { useState } from 'preact/hooks';
import { post } from '../api';
import { Field, Form } from '../form';
import { Action, List } from '../parts';
import { all, session, useLoaded } from '../store';

export function Team() {
  return (
    <>
      <h1>Team</h1>
      <Form
        inline
        button="Invite"
        onSubmit={(values) => post('/invites', values).then(() => `Invited ${values.email}.`)}
      >
        <Field label="Email" name="email" type="email" />
      </Form>
      <List label="Members" items={all('members')}>
        {({ name, email }) => (
          <p>
            {name} <small>{email}</small>
          </p>
        )}
      </List>
    </>
  );
}

export function Keys() {
  async function create(values: object) {
    const { secret } = await post<{ secret: string }>('/keys', values);
    return `Copy the key now. It is not shown again: ${secret}`;
  }
  return (
    <>
      <h1>API keys</h1>
      <p>
        Your team's API is at <code>/api/v1/teams/{session!.team.id}</code>.
      </p>
      <Form inline button="Create key" onSubmit={create}>
        <Field label="Key name" name="name" />
      </Form>
      <List label="Keys" items={useLoaded('keys', '/keys')} empty="The API is open to anyone until you create a key.">
        {({ id, name, revoked }) => (
          <>
            <p>{name}</p>
            {revoked ? <span class="badge failed">Revoked</span> : <Action path={`/keys/${id}/revoke`}>Revoke</Action>}
          </>
        )}
      </List>
    </>
  );
}

export function Profile() {
  const { user } = session!;
  const [mobile, setMobile] = useState(user.mobile);
  async function verify(values: object) {
    user.mobile = (await post<{ mobile: string }>('/mobile/verify', values)).mobile;
    setMobile(user.mobile);
  }
  return (
    <>
      <h1>Profile</h1>
      <p>
        {user.name}, {user.email}
      </p>
      <p>{mobile ? `Verified number: ${mobile}` : 'No verified number yet.'}</p>
      <Form inline button="Send code" onSubmit={(values) => post('/mobile', values).then(() => 'We sent you a code.')}>
        <Field label="Mobile number" name="mobile" type="tel" />
      </Form>
      <Form inline button="Confirm" onSubmit={verify}>
        <Field label="Code" name="code" />
      </Form>
    </>
  );
}
