import { post } from '../api';
import { Field, Form } from '../form';
import { Link } from '../parts';
import { switchSession } from '../store';

const email = <Field label="Email" name="email" type="email" />;
const password = <Field label="Password" name="password" type="password" />;
const name = <Field label="Your name" name="name" />;

/** Submits a form together with the token of the mailed link that led to it. */
const withToken = (path: string) => (values: object) =>
  switchSession(path, { ...values, token: new URLSearchParams(location.search).get('token') });

export function LogIn() {
  const destination = location.pathname === '/login' ? '/inbox' : location.pathname;
  return (
    <>
      <h1>Log in to Crew</h1>
      <Form button="Log in" onSubmit={(values) => switchSession('/login', values, destination)}>
        {email}
        {password}
      </Form>
      <footer>
        <Link to="/signup">Create a team</Link>
        <Link to="/forgot">Forgot it?</Link>
      </footer>
    </>
  );
}

export function SignUp() {
  return (
    <>
      <h1>Create a team</h1>
      <Form
        button="Sign up"
        onSubmit={(values) => post('/signup', values).then(() => `We sent a link to ${values.email}.`)}
      >
        <Field label="Team name" name="team" />
        {name}
        {email}
        {password}
      </Form>
      <footer>
        <Link to="/login">I have an account</Link>
      </footer>
    </>
  );
}

export function Verify() {
  return (
    <>
      <h1>Verify your address</h1>
      <Form button="Verify" onSubmit={withToken('/verify')} />
    </>
  );
}

export function Invite() {
  return (
    <>
      <h1>Join your team</h1>
      <Form button="Join" onSubmit={withToken('/invites/accept')}>
        {name}
        {password}
      </Form>
    </>
  );
}

export function Forgot() {
  const confirmation = 'If that address has an account, a link is on its way.';
  return (
    <>
      <h1>Forgot your password?</h1>
      <Form button="Send link" onSubmit={(values) => post('/forgot', values).then(() => confirmation)}>
        {email}
      </Form>
    </>
  );
}

export function Reset() {
  return (
    <>
      <h1>Choose a new password</h1>
      <Form button="Save" onSubmit={withToken('/reset')}>
        {password}
      </Form>
    </>
  );
}
